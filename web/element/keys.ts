import { clampTo } from '../state/edits.ts';
import { samePoint } from '../wasm/points.ts';
import type { Point } from '../wasm/types.ts';
import type { Mode, ModeHost } from './mode.ts';
import type { Surface } from './surface.ts';

export const ZOOM_STEP = 1.7;
const FAR = 10_000;

export const ARROW_STEPS: Record<string, Point> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};
const STEPS: Record<string, Point> = {
  ...ARROW_STEPS,
  home: [0, -FAR],
  end: [0, FAR],
  pageup: [-FAR, 0],
  pagedown: [FAR, 0],
};
const ZOOMS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP, 0: 1 / FAR };

export function keyName({ key = '', ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  return (ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}` : '') + key.toLowerCase();
}

/** The keyboard's cursor, and the keys that every mode shares. */
export class KeyInput {
  private place?: Point;
  private anchor?: Point;
  /** The cursor is drawn, and announced, from the first key until the focus leaves or a pointer is used. */
  isActive = false;

  constructor(
    private readonly host: ModeHost,
    private readonly surface: Surface,
    private readonly mode: () => Mode,
  ) {
    // compat: without this selector, the cursor waits for the first key.
    const isKeyboardFocus = (): boolean =>
      CSS.supports('selector(:focus-visible)') && surface.canvas.matches(':focus-visible');
    surface.listen('keydown', (event) => this.press(event) && event.preventDefault());
    surface.listen('focus', () => isKeyboardFocus() && this.activate(true));
    surface.listen('blur', () => this.activate(false));
    surface.listen('pointerdown', () => {
      this.activate(false);
      this.place = undefined;
    });
  }

  get cursor(): Point {
    const { session } = this.host;
    return clampTo(session.puzzle.board, this.place ?? this.anchor ?? session.start);
  }

  /** Returns the cursor to the mode's anchor if that has moved. */
  update(): void {
    const { anchor } = this.mode();
    if (!samePoint(anchor, this.anchor)) this.place = undefined;
    this.anchor = anchor;
  }

  private activate(isActive: boolean): void {
    if (isActive === this.isActive) return;
    this.isActive = isActive;
    if (isActive) this.place = this.cursor;
    if (!isActive) this.mode().pointAt?.(undefined);
    this.host.session.changed();
  }

  private press(event: KeyboardEvent): boolean {
    const name = keyName(event);
    const { cursor } = this;
    const [step, zoom] = [STEPS[name], ZOOMS[name]];
    if (event.altKey) return false;
    if (step) this.moveBy(step, event.shiftKey ? 10 : 1);
    else if (zoom) this.surface.zoom(zoom, cursor);
    else if (name === 'enter' || name === ' ') this.mode().tap(cursor, undefined);
    else if (!this.mode().key?.(name, cursor)) return false;
    if (!name.startsWith('mod+')) this.activate(true);
    return true;
  }

  private moveBy([rows, cols]: Point, times: number): void {
    const [row, col] = this.cursor;
    this.place = [row + rows * times, col + cols * times];
    this.surface.look(this.surface.camera.showing(this.cursor));
    this.mode().pointAt?.(this.cursor);
    this.host.session.changed();
  }
}
