// What the site may use of an element, beyond its public interface. It is kept off the element itself, so that
// other pages cannot come to rely on it.
import type { Shape } from '../scene/shapes.ts';
import type { Stage } from '../scene/stage.ts';
import type { Session } from '../state/session.ts';
import type { TiaomaError } from '../wasm/error.ts';
import type { ModeName, Point, PuzzleData, View } from '../wasm/types.ts';
import type { GameFrame, Mode } from './mode.ts';
import type { ModeNamed } from './modes/index.ts';

/** Marks on top of the mode's own. */
export interface Annotation {
  marks(stage: Stage): Shape[];
  /** A board too fine to read is zoomed in on the part between these points. */
  focus: [Point, Point];
}

/** A board that has its engine and a puzzle. */
export interface LiveBoard {
  readonly session: Session;
  readonly mode: Mode;
  /** The mode, if it is the one of this name. */
  modeIf<Name extends ModeName>(name: Name): ModeNamed<Name> | undefined;
  /** For a page that shows them somewhere else. */
  zoomButtons(): unknown;
  readonly isZoomed: boolean;
  focus(): void;
}

export interface BoardInternals {
  /** Missing until a puzzle has been read. Under an error, it is the board from before. */
  readonly board?: LiveBoard;
  readonly error?: TiaomaError;
  /** The site's own board sets this to false. It then has no Reset, and a finger need not land on a piece. */
  isEmbedded: boolean;
  /** Called after each update, so that panels can be drawn from the same state. */
  onUpdate?: () => void;
  /** Where the site is, for links to it. It starts as the folder of `tiaoma-board.js`, if that is the script. */
  siteAddress?: string;
  /** Called in each update, once the mode has followed the session and before anything is read. It may change things. */
  followGame?: () => void;
  /** Asked in each update, after `followGame`. It must only read. */
  frameGame?: () => GameFrame | undefined;
  /** Takes the place of all that the page declares. The puzzle must be normalised. */
  show(puzzle: PuzzleData, view: View, annotation?: Annotation): void;
}
