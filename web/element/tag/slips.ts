// Names the slips that an author, a Markdown renderer or a minifier makes with the tag.
import files from 'messages:./messages';
import { catalog, type Language } from '../../i18n/catalog.ts';
import type { Core } from '../../wasm/core.ts';
import { isRestarting, problem, problemText } from '../../wasm/problems.ts';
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
    return !has('link', 'diagram', 'from') && after && sketchIn(core, after) ? 'parted' : undefined;
  const sketch = sketchIn(core, inside);
  const isOpenEnded = !element.nextSibling && !element.firstElementChild?.matches(`pre, ${CODE_BLOCKS}`);
  if (!sketch && isOpenEnded && (element.childElementCount > 0 || has('link', 'diagram', 'size')))
    return 'selfClosed';
  if (has('link', 'diagram') || /[\n/]/.test(inside.trim())) return undefined;
  // A few points in a row may well be meant.
  return (sketch ? sketch.board.cols > 5 : /:.*[.#]/.test(inside)) ? 'oneLine' : undefined;
}

function isUnknown(name: string): boolean {
  if (ATTRIBUTES.includes(name)) return false;
  return (
    ATTRIBUTES.includes(name.replace(/-/g, '')) || !(FOREIGN.test(name) || name in HTMLElement.prototype)
  );
}

/** Every slip goes to the console once. Where it may be why the figure `looksWrong`, it is also returned, to be shown. */
export function findSlip(element: HTMLElement, core: Core, language: Language, looksWrong: boolean): string {
  if (document.readyState === 'loading') return '';
  const say = translator(language);
  const [inside, after] = [diagramIn(element), textAfter(element).slice(0, 10_000)];
  const source = `${element.getAttributeNames()} ${inside} ${after}`;
  const known = checked.get(element) ?? { source: '', warned: new Set<string>() };
  if (known.source !== source) Object.assign(known, { source, slip: slipIn(element, core, inside, after) });
  checked.set(element, known);
  const theme = element.getAttribute('theme') ?? '';
  const texts = [
    ...element
      .getAttributeNames()
      .map((name) => isUnknown(name) && say('attribute', name, ATTRIBUTES.join(' '))),
    !/^(light|dark|auto|)$/.test(theme) &&
      problemText(problem('bad-argument.choice', 'theme', 'light dark'), language),
    known.slip && say(known.slip),
  ];
  for (const text of texts) {
    if (!text || known.warned.has(text)) continue;
    console.warn(`<tiaoma-board>: ${text}`, element);
    known.warned.add(text);
  }
  return known.slip && (looksWrong || known.slip === 'parted') ? say(known.slip) : '';
}
