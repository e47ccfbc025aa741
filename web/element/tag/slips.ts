// Names the slips that an author, a Markdown renderer or a minifier makes with the tag.
import files from 'messages:./messages';
import { catalog, type Language } from '../../i18n/catalog.ts';
import type { Core } from '../../wasm/core.ts';
import { isRestarting } from '../../wasm/problems.ts';
import type { Position } from '../../wasm/types.ts';
import { diagramIn, OPTION_ATTRIBUTES, PUZZLE_ATTRIBUTES, VIEW_ATTRIBUTES } from '../source.ts';
import { CODE_BLOCKS } from './code-blocks.ts';
import type en from './messages/en.json';

type Slip = Exclude<keyof typeof en, 'attribute'>;

const translator = catalog<typeof en>(files);
const ATTRIBUTES: readonly string[] = [...PUZZLE_ATTRIBUTES, ...VIEW_ATTRIBUTES, ...OPTION_ATTRIBUTES];
/** HTML's own that have no property of the same name, and those that frameworks leave. */
const FOREIGN =
  /[^a-z]|^(class|tabindex|accesskey|contenteditable|exportparts|item.*|role|is|key|ref|markdown)$/;

/** What each element was last checked with, and what it has been warned of. */
const checked = new WeakMap<Element, { source: string; slip?: Slip; warned: Set<string> }>();

function sketchIn(core: Core, text: string): Position | undefined {
  try {
    return core.fromSketch(text);
  } catch (error) {
    if (isRestarting(error)) throw error;
    return undefined;
  }
}

/** Markdown wraps a tag on a line of its own in a paragraph, which ends it before its diagram. */
function textAfter(element: Element): string {
  const { nextElementSibling, parentElement } = element;
  const next = nextElementSibling ?? (parentElement?.matches('p') ? parentElement.nextElementSibling : null);
  if (!next?.matches('pre, p, .highlight') || next.matches(CODE_BLOCKS)) return '';
  return next.querySelector('tiaoma-board') ? '' : diagramIn(next);
}

function slipIn(element: Element, core: Core, inside: string, after: string): Slip | undefined {
  const has = (...names: string[]): boolean => names.some((name) => element.hasAttribute(name));
  if (!inside)
    return !has('link', 'diagram', 'size', 'from') && after && sketchIn(core, after) ? 'parted' : undefined;
  const sketch = sketchIn(core, inside);
  const isOpenEnded = !element.nextSibling && !element.firstElementChild?.matches(`pre, ${CODE_BLOCKS}`);
  if (!sketch && isOpenEnded && element.childElementCount > 0) return 'selfClosed';
  if (has('link', 'diagram') || /[\n/]/.test(inside.trim())) return undefined;
  if (!sketch) return /:.*[.#]/.test(inside) ? 'oneLine' : undefined;
  const { rows, piece } = sketch.board;
  const { leaps } = core.readPiece(element.getAttribute('piece')?.trim() || piece);
  // A piece that can move along a row may well have been given only one.
  return rows === 1 && !leaps.some(({ offset }) => offset[0] === 0) ? 'oneLine' : undefined;
}

/** Every slip goes to the console once. One that has made the figure wrong is also returned, to be shown. */
export function findSlip(element: HTMLElement, core: Core, language: Language, hasError: boolean): string {
  if (document.readyState === 'loading') return '';
  const say = translator(language);
  const [inside, after] = [diagramIn(element), textAfter(element).slice(0, 10_000)];
  const names = element.getAttributeNames();
  const source = `${names} ${inside} ${after}`;
  const known = checked.get(element) ?? { source: '', warned: new Set<string>() };
  if (known.source !== source) {
    const isBadPiece = hasError && element.hasAttribute('piece') && !!sketchIn(core, inside);
    Object.assign(known, { source, slip: isBadPiece ? undefined : slipIn(element, core, inside, after) });
    checked.set(element, known);
    const unknown = names.filter(
      (name) => !ATTRIBUTES.includes(name) && !FOREIGN.test(name) && !(name in HTMLElement.prototype),
    );
    const texts = [
      ...unknown.map((name) => say('attribute', name, ATTRIBUTES.join(' '))),
      known.slip && say(known.slip),
    ];
    for (const text of texts) {
      if (text && !known.warned.has(text)) console.warn(`<tiaoma-board>: ${text}`, element);
      if (text) known.warned.add(text);
    }
  }
  return known.slip && (hasError || known.slip !== 'selfClosed') ? say(known.slip) : '';
}
