import type { SavedGame, Session } from '../../state/session.ts';
import type { Review, Standing } from '../../wasm/bindings.ts';
import { samePoint } from '../../wasm/points.ts';
import type { Move, Point, PuzzleData } from '../../wasm/types.ts';
import { gameKey, saveGame } from './saved.ts';

export const OPPONENTS = ['human', 'beatable', 'perfect'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** A move that was not made. It has no verdict if it is none of the piece's leaps. */
export type Refused = Pick<Move, 'to'> & Partial<Move>;

/** Pieces that take turns toward the goal. Against the computer, a person plays the first and it plays the rest. */
export class Game {
  /** The session's puzzle, with a start for each player. */
  readonly puzzle: PuzzleData;
  /** For each player: its start, and every point since. */
  readonly walks: Point[][];
  refused?: Refused;
  private readonly turns: SavedGame['moves'] = [];
  private readonly key: string;

  /** Takes up the game that the session has for this mode and these starts, if it has one. */
  constructor(
    private readonly session: Session,
    starts: readonly Point[],
    public opponent: Opponent = 'human',
  ) {
    this.puzzle = { ...session.puzzle, starts };
    this.walks = starts.map((start) => [start]);
    this.key = gameKey(session, this.puzzle);
    const saved = session.games.get(this.key);
    this.opponent = OPPONENTS.find((one) => one === saved?.opponent) ?? opponent;
    for (const [player, to] of saved?.moves ?? []) if (!this.replay(player, to)) break;
  }

  get players(): number[] {
    return [...this.walks.keys()];
  }

  /** Who made the latest move. */
  get last(): number | undefined {
    return this.turns[this.turns.length - 1]?.[0];
  }

  /** Those who have arrived. */
  get winners(): number[] {
    return this.standing().winners;
  }

  /** Whose turn it is, or undefined once it is over. */
  get mover(): number | undefined {
    return this.standing().mover;
  }

  isComputer(player: number | undefined): boolean {
    return Boolean(player) && this.opponent !== 'human';
  }

  isStranded(player: number): boolean {
    return this.review(player)?.left === -1;
  }

  count(player: number): number {
    return this.walk(player).length - 1;
  }

  walk(player: number): Point[] {
    return this.walks[player] as Point[];
  }

  position(player: number): Point {
    return this.walk(player)[this.count(player)] as Point;
  }

  /** The fewest moves from a player's start, which players may share. */
  best(player: number): number | null | undefined {
    const { results = [] } = this.session.solution ?? {};
    return results[this.session.puzzle.starts.indexOf(this.puzzle.starts[player] as Point)]?.steps;
  }

  /** Undefined while a large board is being searched. The beatable computer slips, and loses to a perfect game. */
  review(player: number): Review | undefined {
    const { board, goal } = this.puzzle;
    const isLenient = player > 0 && this.opponent === 'beatable';
    const atLeast = isLenient ? Math.max(this.best(0) ?? 0, this.best(player) ?? 0) + 1 : 0;
    return this.session.queries.ask(`walk${player}`, 'review', board, [...this.walk(player)], goal, atLeast)
      .value;
  }

  /** Every leap of the piece whose turn it is. */
  moves(): Move[] {
    const { mover, puzzle } = this;
    if (mover === undefined) return [];
    return this.session.queries.ask('moves', 'moves', puzzle.board, this.position(mover)).value as Move[];
  }

  /** Returns whether the move was made. */
  move(to: Point): boolean {
    const { mover } = this;
    this.refused = undefined;
    if (mover === undefined || samePoint(to, this.position(mover))) return false;
    const move: Refused = this.moves().find((leap) => samePoint(leap.to, to)) ?? { to };
    if (move.verdict === 'legal') {
      this.walk(mover).push(to);
      this.turns.push([mover, to]);
      this.save();
    } else this.refused = move;
    return !this.refused;
  }

  /** Takes back a person's last move, and the computer's replies with it. */
  undo(): void {
    const [player] = this.turns.pop() ?? [];
    this.refused = undefined;
    if (player !== undefined) this.walk(player).pop();
    if (this.isComputer(player)) this.undo();
    this.save();
  }

  restart(): void {
    this.refused = undefined;
    this.turns.length = 0;
    for (const walk of this.walks) walk.length = 1;
    this.save();
  }

  /** The game goes on from where it stands. */
  playAgainst(opponent: Opponent): void {
    this.opponent = opponent;
    this.save();
  }

  private save(): void {
    saveGame(this.session, this.key, { moves: [...this.turns], opponent: this.opponent });
  }

  /** A saved move comes from storage, so the core is asked about it again. */
  private replay(player: number, to: Point): boolean {
    const leaps = this.walks[player]
      ? this.session.core.on(this.puzzle.board).moves(this.position(player))
      : [];
    const move = leaps.find((leap) => leap.verdict === 'legal' && samePoint(leap.to, to));
    if (move) {
      this.walk(player).push(move.to);
      this.turns.push([player, move.to]);
    }
    return !!move;
  }

  private standing(): Standing {
    const { board, goal } = this.puzzle;
    const players = this.players.map((player) => ({
      at: this.position(player),
      moves: this.count(player),
      isStranded: this.isStranded(player),
    }));
    return this.session.queries.ask('standing', 'standing', board, players, goal).value as Standing;
  }
}
