// Writes a scene as an SVG file. It needs no browser.
import {
  BASELINE,
  type CellsShape,
  FONT,
  type PathShape,
  round,
  type Scene,
  type Shape,
  type TextShape,
} from './shapes.ts';

type Attributes = Record<string, string | number | undefined>;

/** XML has no way to write most control characters, so they become spaces. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, inner = ''): string {
  const listed = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(
      ([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : escapeMarkup(`${value}`)}"`,
    );
  return `<${name}${listed.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

/** Path data can take megabytes, and has nothing to escape. */
function pathTag(data: string, attributes: Attributes): string {
  return data && `<path d="${data}"${tag('', attributes).slice(1)}`;
}

function path({ path: d, fill = 'none', stroke, width, dash, alpha, at }: PathShape): string {
  const transform = at && `translate(${round(at[0])} ${round(at[1])}) scale(${at[2].toFixed(4)})`;
  const line = { stroke, 'stroke-width': width, 'stroke-dasharray': dash?.map(round).join(' ') };
  return pathTag(d, { fill, ...line, opacity: alpha, transform });
}

function texts({ texts: all, size, fill, bold }: TextShape): string {
  const inner = all
    .map(([text, x, y]) => tag('text', { x, y: y + size * BASELINE }, escapeMarkup(text)))
    .join('');
  return inner && tag('g', { fill, 'font-size': size, 'font-weight': bold ? 700 : undefined }, inner);
}

/** One path for each colour, made of the runs in each row. */
function cells({ cells: values, cols, box, colours, alpha }: CellsShape): string {
  const runs = colours.map(() => '');
  for (let start = 0, end = 1; start < values.length; start = end++) {
    const value = values[start] as number;
    while (end % cols !== 0 && values[end] === value) end++;
    if (value > 0)
      runs[value - 1] += `M${start % cols} ${Math.floor(start / cols)}h${end - start}v1h${start - end}z`;
  }
  const transform = `translate(${round(box.x)} ${round(box.y)}) scale(${(box.width / cols).toFixed(5)})`;
  const inner = runs.map((d, i) => pathTag(d, { fill: colours[i] })).join('');
  return tag('g', { transform, opacity: alpha, 'shape-rendering': 'crispEdges' }, inner);
}

export function shapeMarkup(item: Shape): string {
  if ('path' in item) return path(item);
  if ('texts' in item) return texts(item);
  if ('cells' in item) return cells(item);
  // A nested viewport clips without an id, which could clash when several pictures share a page.
  const { x, y, width, height } = item.clip;
  return tag(
    'svg',
    {
      x: x + (item.right ?? 0),
      y: y + (item.down ?? 0),
      width,
      height,
      viewBox: [x, y, width, height].map(round).join(' '),
    },
    shapes(item.shapes),
  );
}

function shapes(all: Shape[]): string {
  return all.map(shapeMarkup).filter(Boolean).join('\n');
}

export function toSvg({ width, height, shapes: all }: Scene, title: string, description = ''): string {
  const size = { width, height, viewBox: `0 0 ${round(width)} ${round(height)}` };
  const style = {
    'font-family': FONT,
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const about =
    tag('title', {}, escapeMarkup(title)) + (description && tag('desc', {}, escapeMarkup(description)));
  const inner = `\n${about}\n${shapes(all)}\n`;
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size, ...style }, inner)}\n`;
}
