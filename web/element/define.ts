import { publicPuzzle } from '../engine/arguments.ts';
import type { Puzzle, PuzzleOptions, Solution } from '../engine/types.ts';
import type { TiaomaBoardElement } from './public.ts';
import { Shell } from './shell.ts';
import { PUZZLE_ATTRIBUTES, VIEW_ATTRIBUTES } from './source.ts';

const shells = new WeakMap<Element, Shell>();

/** The inside of an element, for the site. It is kept off the element so that pages cannot come to rely on it. */
export function shellOf(element: Element): Shell {
  return shells.get(element) as Shell;
}

function mirror(element: Element, name: string, value: string | null): void {
  if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** Harmless to call twice, or where there is no page, as on a server. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('tiaoma-board')) return;

  class TiaomaBoard extends HTMLElement implements TiaomaBoardElement {
    static observedAttributes = [
      ...PUZZLE_ATTRIBUTES,
      ...VIEW_ATTRIBUTES,
      'lang',
      'theme',
      'readonly',
      'controls',
    ];

    constructor() {
      super();
      shells.set(this, new Shell(this));
    }

    get puzzle(): Puzzle | null {
      const shell = shellOf(this);
      shell.read();
      return shell.controller && !shell.error ? publicPuzzle(shell.controller.session.puzzle) : null;
    }

    set puzzle(puzzle: PuzzleOptions | null) {
      shellOf(this).setProperty(puzzle);
    }

    get result(): Solution | null {
      return shellOf(this).result;
    }

    get ready(): Promise<void> {
      return shellOf(this).whenReady();
    }

    get link(): string | null {
      return this.getAttribute('link');
    }

    set link(link: string | null) {
      mirror(this, 'link', link);
    }

    get mode(): string | null {
      return this.getAttribute('mode');
    }

    set mode(mode: string | null) {
      mirror(this, 'mode', mode);
    }

    connectedCallback(): void {
      // A property set before this script ran hides the accessor of the same name.
      for (const name of ['puzzle', 'link', 'mode'] as const) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
      }
      shellOf(this).connect();
    }

    disconnectedCallback(): void {
      shellOf(this).disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      const isPuzzle = (PUZZLE_ATTRIBUTES as readonly string[]).includes(name);
      if (before !== after) shellOf(this).invalidate(isPuzzle ? 'puzzle' : 'view');
    }
  }

  customElements.define('tiaoma-board', TiaomaBoard);
}
