import type { Reply } from '../../../jobs/job.ts';
import { withinDepth } from '../../../scene/distances.ts';
import {
  type Edited,
  hasObstacle,
  hasPieces,
  isOn,
  moveToken,
  paint,
  type Refusal,
  type Token,
  tokensOf,
} from '../../../state/edits.ts';
import { markersOf, paintMarkers } from '../../../state/questions.ts';
import type { Session } from '../../../state/session.ts';
import type { RouteNetwork } from '../../../wasm/bindings.ts';
import { isAmong, samePoint } from '../../../wasm/points.ts';
import type { DistanceMap, Move, Point, PuzzleData, Route } from '../../../wasm/types.ts';
import { Eraser } from './eraser.ts';
import { QUESTION_VIEWS } from './questions/index.ts';
import { distancesOf, type QuestionView, type Tool } from './questions/view.ts';

/** Above this many points, routes are counted only on request. */
const ALWAYS_COUNTED_AREA = 100 * 100;

/** The reasons that hold although the piece can reach all that it must. */
const UNSHADED = ['no-order', 'no-tour', 'tour-unknown'];

/** What there is to draw. A member is missing when it is turned off, or still on its way. */
export interface Findings {
  /** For each start. */
  routes: (Route | null)[];
  distances?: DistanceMap;
  /** For each point, the index of the one that it was reached from. */
  parents?: Int32Array;
  /** Where the selected start can go, when that does not include the goal. */
  reach?: DistanceMap;
  allLeaps?: RouteNetwork;
  /** The leaps of the piece in hand. */
  moves?: Move[];
  /** The first start's, where the figure shows them. */
  leaps?: Move[];
  preview?: Route | null;
}

/** The state of the explore mode: what is in hand, what is pointed at, and what follows from them. */
export class Explore {
  private chosenTool?: Tool;
  private refused?: { why: Refusal; on: PuzzleData };
  private hand?: { token: Token; on: PuzzleData };
  private pointer?: Point;
  private countedFor?: PuzzleData;
  private strokeAdds = true;
  private eraser?: Eraser;

  constructor(readonly session: Session) {}

  get question(): QuestionView {
    return QUESTION_VIEWS[this.session.puzzle.question];
  }

  /** A figure with no flag has no use for more of them. */
  get tools(): readonly Tool[] {
    return this.question.tools.filter((tool) => tool !== 'flag' || !this.session.isFlagless);
  }

  get tool(): Tool {
    const { chosenTool, tools } = this;
    return chosenTool && (chosenTool === 'mark' || tools.includes(chosenTool))
      ? chosenTool
      : (tools[0] as Tool);
  }

  /** Why the last action did nothing. It lasts only as long as the puzzle that it was about. */
  get refusal(): Refusal | undefined {
    return this.refused?.on === this.session.puzzle ? this.refused.why : undefined;
  }

  /** It stays in hand while only obstacles change, so that the reader can watch its leaps. */
  get held(): Token | undefined {
    const { hand, session } = this;
    return hand?.on.starts === session.puzzle.starts && hand.on.goals === session.puzzle.goals
      ? hand.token
      : undefined;
  }

  get pointed(): Point | undefined {
    return this.pointer && isOn(this.session.puzzle.board, this.pointer) ? this.pointer : undefined;
  }

  /** Without a tool, it goes back to the question's first. */
  setTool(tool?: Tool): void {
    this.chosenTool = tool;
    this.hold(undefined);
  }

  hold(token: Token | undefined): void {
    this.hand = token === undefined ? undefined : { token, on: this.session.puzzle };
    this.refused = undefined;
    this.select(token);
  }

  pointAt(point: Point | undefined): void {
    if (samePoint(point, this.pointer)) return;
    this.pointer = point;
    this.session.changed();
  }

  place(token: Token, to: Point): void {
    this.hold(undefined);
    this.select(token);
    this.apply(moveToken(this.session.puzzle, token, to));
  }

  /** `near` is a token within a finger's reach. It counts only with empty hands, so neighbours stay reachable. */
  tap(point: Point, near: Token | undefined, editable: boolean): void {
    const { held } = this;
    const tokens = tokensOf(this.session.placement);
    const exact = tokens.findIndex((token) => samePoint(token, point));
    if (held !== undefined && samePoint(tokens[held], point)) this.hold(undefined);
    else if (exact >= 0) this.hold(exact);
    else if (held === undefined || !editable) this.hold(near);
    else this.place(held, point);
    if (this.refusal) this.hand = { token: held as Token, on: this.session.puzzle };
  }

  /** A stroke that begins on what its tool puts down takes those away. */
  stroke(from: Point | undefined, to: Point, tool = this.tool): void {
    const { session } = this;
    const { core, puzzle } = session;
    if (!from) {
      this.strokeAdds = !(tool === 'obstacle'
        ? hasObstacle(puzzle.board, to)
        : isAmong(markersOf(puzzle), to));
      this.eraser = tool === 'erase' ? new Eraser(session) : undefined;
    }
    if (this.eraser) this.eraser.sweep(from ?? to, to);
    else if (tool === 'obstacle') session.edit(paint(puzzle, from ?? to, to, this.strokeAdds));
    else this.apply(paintMarkers(core, puzzle, from ?? to, to, this.strokeAdds));
  }

  requestCount(): void {
    this.countedFor = this.session.puzzle;
    this.session.changed();
  }

  /** The selected start's shortest routes, or undefined until they are asked for. */
  count(): Reply<bigint> | undefined {
    const { queries, puzzle, start, view } = this.session;
    const wanted = puzzle.board.obstacles.length <= ALWAYS_COUNTED_AREA || view.route > 0n;
    if (wanted || this.countedFor === puzzle)
      return queries.ask('count', 'count', puzzle.board, start, puzzle.goals);
    queries.forget('count');
    return undefined;
  }

  /** The tours from the start, or undefined until they are asked for. */
  tourCount(): Reply<bigint> | undefined {
    const { queries, puzzle, start } = this.session;
    if (this.countedFor === puzzle) return queries.ask('count', 'countTours', puzzle.board, start);
    queries.forget('count');
    return undefined;
  }

  /** The selected start's route, as numbered in the view. A number past the last gives route 0. */
  route(): { points: Route | null; index: bigint } {
    const { queries, puzzle, solution, start, view } = this.session;
    const first = { points: solution?.results[view.start]?.route ?? null, index: 0n };
    if (view.route === 0n || puzzle.question !== 'route') return first;
    const { value = null, problem } = queries.ask(
      'route',
      'route',
      puzzle.board,
      start,
      puzzle.goals,
      view.route,
    );
    return problem ? first : { points: value, index: view.route };
  }

  distances(): DistanceMap | undefined {
    return distancesOf(this.session, this.question);
  }

  /** Only where it explains why there is no route. */
  reach(): DistanceMap | undefined {
    const { queries, puzzle, outcome, start, showsAnswer } = this.session;
    const isOutOfReach =
      outcome?.reason && (outcome.evidence?.proof === 'unreachable' || !UNSHADED.includes(outcome.reason));
    return showsAnswer && isOutOfReach
      ? queries.ask('reach', 'distances', puzzle.board, [start], false).value
      : undefined;
  }

  moves(): Move[] | undefined {
    const { queries, puzzle } = this.session;
    const from = this.held === undefined || !hasPieces(puzzle) ? undefined : puzzle.starts[this.held];
    return from && queries.ask('moves', 'moves', puzzle.board, from).value;
  }

  leaps(): Move[] | undefined {
    const { queries, puzzle, view } = this.session;
    if (view.leaps === 'off' || puzzle.starts.length === 0) return undefined;
    return queries.ask('leaps', 'moves', puzzle.board, puzzle.starts[0] as Point).value;
  }

  findings(): Findings {
    const { queries, puzzle, solution, start, shownView: view, marks } = this.session;
    const { board, goals, question } = puzzle;
    const distances = [view.numbers, view.heat, view.parents].includes('on') ? this.distances() : undefined;
    const search = view.parents === 'on' ? this.question.search?.(this.session) : undefined;
    const routes =
      solution?.results.map(({ route }, i) => (i === view.start ? this.route().points : route)) ?? [];
    return {
      routes: view.routes === 'off' || this.question.drawsRoute ? [] : routes,
      distances: distances && view.depth ? withinDepth(distances, marks.depth) : distances,
      parents: search && queries.ask('parents', 'parents', board, ...search).value,
      reach: this.reach(),
      allLeaps:
        view.routes === 'all' && question === 'route'
          ? queries.ask('all', 'allLeaps', board, start, goals).value
          : undefined,
      moves: this.moves(),
      leaps: this.leaps(),
      preview: this.preview(),
    };
  }

  private preview(): Route | null | undefined {
    const { queries, puzzle, start, shownView: view, inGesture } = this.session;
    const { pointed } = this;
    if (!pointed || inGesture || this.tool === 'mark' || view.routes === 'off') return undefined;
    if (puzzle.question !== 'route' || isAmong(tokensOf(puzzle), pointed)) return undefined;
    const [from, to] = view.distances === 'goal' ? [pointed, puzzle.goals] : [start, [pointed]];
    return queries.ask('preview', 'route', puzzle.board, from, to, 0n).value;
  }

  private apply(edited: Edited): void {
    const why = this.session.edit(edited);
    this.refused = why && { why, on: this.session.puzzle };
    this.session.changed();
  }

  private select(token: Token | undefined): void {
    const isStart = token !== undefined && token < this.session.puzzle.starts.length;
    if (isStart && token !== this.session.view.start) this.session.show({ start: token });
    else this.session.changed();
    this.session.queries.resume();
  }
}
