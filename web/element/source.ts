// Reads what a page declared: the `puzzle` property, attributes, a diagram child, and the script's address.
import { asPuzzle } from '../api/arguments.ts';
import { DEFAULT_PUZZLE } from '../state/defaults.ts';
import { isOn, resize } from '../state/edits.ts';
import type { Core } from '../wasm/core.ts';
import { obstaclesOf, toPoints } from '../wasm/points.ts';
import { refuse } from '../wasm/problems.ts';
import type { BoardData, MaskedBoard, Normalised, Point, Problem, View } from '../wasm/types.ts';

export const PUZZLE_ATTRIBUTES = ['link', 'size', 'piece', 'from', 'to', 'obstacles'] as const;
const VIEW_FIELDS = ['mode', 'coords', 'look', 'distances', 'route', 'step'] as const;
export const VIEW_ATTRIBUTES = [...VIEW_FIELDS, 'layers'] as const;
const LAYERS = ['routes', 'all-routes', 'numbers', 'heat', 'none'];

const script = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** Where the site is. The script keeps its name only in the site's root; the site itself fills this in. */
export const siteHome = { address: /^(https?:.*\/)tiaoma-board\.js/.exec(script?.src ?? '')?.[1] };

interface Base {
  board: MaskedBoard;
  starts: readonly Point[];
  goal?: Point;
  view?: View;
  warnings?: Problem[];
}

/** The attribute that an error came from. */
export const faultyAttributes = new WeakMap<object, string>();

function readAttribute<T>(element: Element, name: string, read: (text: string) => T): T | undefined {
  const text = element.getAttribute(name);
  // Templates often leave an attribute empty. That means none only where none is a value.
  if (text === null || (!text.trim() && name !== 'obstacles' && name !== 'layers')) return undefined;
  try {
    return read(text);
  } catch (error) {
    faultyAttributes.set(error as object, name);
    throw error;
  }
}

/** Editors and Markdown renderers may have turned the line ends into <br>, or the lines into paragraphs. */
function textOf(node: Node): string {
  if (node.nodeName === 'BR') return node.nextSibling?.nodeValue?.startsWith('\n') ? '' : '\n';
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  return [...node.childNodes].map(textOf).join('') + (/^(P|DIV|LI|TR)$/.test(node.nodeName) ? '\n' : '');
}

export function diagramIn(element: Element): string {
  const text = textOf(element.querySelector('pre, code') ?? element);
  return text.trim() ? text : '';
}

function baseOf(core: Core, element: Element, property: unknown): Base {
  if (property != null) {
    const given = asPuzzle(property);
    core.checkPageSize(given.board);
    const { puzzle, warnings } = core.normalise(given);
    return { ...puzzle, warnings };
  }
  const link = readAttribute(element, 'link', (text) => core.fromLink(text));
  if (link) return { ...link.puzzle, view: link.view };
  const diagram = diagramIn(element);
  return diagram ? core.fromSketch(diagram) : DEFAULT_PUZZLE;
}

export function readPuzzle(core: Core, element: Element, property: unknown): Normalised & { view: View } {
  let base = baseOf(core, element, property);
  const size =
    readAttribute(element, 'size', (text) => core.readPageSize(text)) ?? core.checkPageSize(base.board);
  // Nobody chose the race's points, so they move to suit the size instead of being an error.
  if (base === DEFAULT_PUZZLE) base = resize(DEFAULT_PUZZLE, size);
  const keepsSize = size.rows === base.board.rows && size.cols === base.board.cols;
  const board: BoardData = {
    ...size,
    piece: readAttribute(element, 'piece', (text) => core.readPiece(text).name) ?? base.board.piece,
    obstacles:
      readAttribute(element, 'obstacles', (text) => core.readPoints(text)) ??
      (keepsSize
        ? base.board.obstacles
        : Int32Array.from(
            obstaclesOf(base.board)
              .filter((p) => isOn(size, p))
              .flat(),
          )),
  };
  const starts = readAttribute(element, 'from', (text) => toPoints(core.readPoints(text))) ?? base.starts;
  const goal = readAttribute(element, 'to', (text) => core.readPoint(text)) ?? base.goal;
  if (starts.length === 0) refuse('bad-diagram.no-start');
  if (!goal) refuse('bad-diagram.no-goal');
  const { puzzle, warnings } = core.normalise({ board, starts, goal });
  return { puzzle, warnings: [...(base.warnings ?? []), ...warnings], view: base.view ?? {} };
}

function readLayers(text: string): View {
  const listed = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (listed.some((layer) => !LAYERS.includes(layer)))
    refuse('bad-argument.choice', 'layers', LAYERS.join(' '));
  const onOrOff = (layer: string): 'on' | 'off' => (listed.includes(layer) ? 'on' : 'off');
  const oneRoute = listed.includes('routes') ? 'one' : 'off';
  return {
    numbers: onOrOff('numbers'),
    heat: onOrOff('heat'),
    routes: listed.includes('all-routes') ? 'all' : oneRoute,
  };
}

export function readView(core: Core, element: Element): View {
  const fields = VIEW_FIELDS.map((name) => [name, element.getAttribute(name)?.trim().toLowerCase()]);
  return { ...core.readView(Object.fromEntries(fields)), ...readAttribute(element, 'layers', readLayers) };
}

/** Whether the parser may still add children: nothing follows the element yet, and the page is loading. */
export function isBeingParsed(element: Element): boolean {
  if (element.ownerDocument.readyState !== 'loading') return false;
  for (let node: Node | null = element; node; node = node.parentNode) if (node.nextSibling) return false;
  return true;
}
