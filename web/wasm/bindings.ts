// The types that the linker generates from wasm/, for the rest of web/. The headers in core/ explain their fields.
// An Int32Array of points is flat: row, column, row, column…
import type { MainModule, OpenedLink, Solver, TraceReader } from 'embind:board';
import type { View } from './types.ts';

export type {
  GameMove,
  GameSetup,
  GameState,
  GridSymbol,
  LayerCheck,
  LayerFault,
  PlayerState,
  Review,
  RouteNetwork,
  SetData,
  SetEntry,
  Solver,
  Trace,
  TraceMoment,
  TraceReader,
  TriedLeap,
} from 'embind:board';

// The generated file gives an enum no name of its own.

export type Strength = Parameters<Solver['computerMove']>[3];
export type Stride = Parameters<TraceReader['nextStop']>[1];

/** From the shortest to the longest. */
export const STRIDES = ['leap', 'point', 'layer'] as const satisfies Stride[];

/** The bits of a moment's `states`. */
export const [WAITS, IN_SECOND_QUEUE] = [1, 2] as const;

/** A view as the core takes it: a text for each field that is set. */
export type ViewFields = Partial<Record<string, string>>;

// The rest comes from the table of a view's fields in core/notation/view.cpp.
export type DefaultView = ReturnType<MainModule['defaultView']>;
/** Of the element's attributes that set fields of the view. */
export type AttributeName = Parameters<MainModule['readAttribute']>[0];

type Assignable<From extends To, To> = From;
type CoreView = Required<OpenedLink['view']>;
/** The package's `View` is written out, for its documentation. This compiles only if that matches the table. */
export type FullView = Assignable<Required<View>, CoreView> & Assignable<CoreView, Required<View>>;
