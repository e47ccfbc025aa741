import type { Reply } from '../../jobs/job.ts';
import type { SavedGame, Session } from '../../state/session.ts';
import type { GameMove, Review, Standing } from '../../wasm/bindings.ts';
import { indexOf, samePoint } from '../../wasm/points.ts';
import type { Move, Point, PuzzleData, View } from '../../wasm/types.ts';
import { gameKey, saveGame } from './saved.ts';

/** Only a race with stones has a medium computer. */
export const OPPONENTS = ['human', 'beatable', 'medium', 'perfect'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export type Turn = SavedGame['moves'][number];

/**
 * A move that was not made. It has no verdict if it is none of the piece's leaps. A stone has the key of the
 * core's sentence as its `cause`.
 */
export type Refused = Pick<Move, 'to'> & Partial<Move> & { cause?: string };

function movesText(turns: readonly Turn[]): string {
  return turns.map(([, to, isStone]) => (isStone ? `#${to}` : to)).join(' ');
}

/** Pieces that take turns toward the goal. Against the computer, a person plays one and it plays the rest. */
export class Game {
  /** The session's puzzle, with a start for each player. */
  readonly puzzle: PuzzleData;
  /** Its board, with the stones that are down. */
  board: PuzzleData['board'];
  /** For each player: its start, and every point since. */
  walks: Point[][] = [];
  turns: Turn[] = [];
  refused?: Refused;
  readonly key: string;
  readonly stonesEach: number;
  /** As this game last saw or left it. */
  private view: Session['view'];

  /** Takes up the moves in the view, or else the game that the session has for this mode and these starts. */
  constructor(
    private readonly session: Session,
    starts: readonly Point[],
    public opponent: Opponent = 'human',
    public side = 0,
  ) {
    this.puzzle = { ...session.puzzle, starts };
    this.board = this.puzzle.board;
    this.view = session.view;
    this.stonesEach = this.view.mode === 'play' ? 0 : this.view.stones || Number(this.view.mode === 'block');
    this.key = gameKey(session, this.puzzle);
    const isRace = this.view.mode === 'race';
    const moves = session.offersReplays && !isRace ? '' : this.view.moves;
    let made = moves ? (this.read(moves).value ?? []) : undefined;
    const isLinked = made?.length || (isRace && this.view.against === 'friend');
    const saved = session.games.get(this.key);
    this.opponent = isLinked ? 'human' : (OPPONENTS.find((one) => one === saved?.opponent) ?? opponent);
    if (saved) this.side = saved.side === 1 ? 1 : 0;
    // Saved moves come from storage, and count as far as they are legal.
    for (const turns = [...(saved?.moves ?? [])]; !made && turns.length > 0; turns.pop())
      made = this.read(movesText(turns)).value;
    this.replay((made ?? []).map(({ player, to, isStone }) => (isStone ? [player, to, true] : [player, to])));
    if (isLinked && this.record.moves !== (saved && movesText(saved.moves)))
      saveGame(session, this.key, { seat: this.mover });
  }

  /** Whether the view has been given another game on the same puzzle. */
  get isOutdated(): boolean {
    const { moves, stones, against } = this.session.view;
    return (
      stones !== this.view.stones ||
      (against === 'friend' && against !== this.view.against) ||
      (!!moves && moves !== this.view.moves)
    );
  }

  /** The view fields that hold this game, for a link. */
  get record(): Required<Pick<View, 'mode' | 'stones' | 'moves'>> {
    return { mode: this.view.mode, stones: this.stonesEach, moves: movesText(this.turns) };
  }

  get players(): number[] {
    return [...this.walks.keys()];
  }

  get stones(): Turn[] {
    return this.turns.filter(([, , isStone]) => isStone);
  }

  /** Who made the latest move. */
  get last(): number | undefined {
    return this.turns[this.turns.length - 1]?.[0];
  }

  /** Whether a person has moved. */
  get hasBegun(): boolean {
    return this.turns.some(([player]) => !this.isComputer(player));
  }

  /** So far, while a round is being played out. */
  get winners(): number[] {
    return this.standing().winners;
  }

  /** Whose turn it is, or undefined once it is over. */
  get mover(): number | undefined {
    return this.standing().mover;
  }

  isComputer(player: number | undefined): boolean {
    return player !== undefined && player !== this.side && this.opponent !== 'human';
  }

  isStranded(player: number): boolean {
    return this.review(player)?.left === -1;
  }

  /** A stone counts as a move. */
  count(player: number): number {
    return this.turns.filter(([mover]) => mover === player).length;
  }

  inHand(player: number): number {
    return this.stonesEach - this.stones.filter(([owner]) => owner === player).length;
  }

  walk(player: number): Point[] {
    return this.walks[player] as Point[];
  }

  position(player: number): Point {
    return this.walk(player).slice(-1)[0] as Point;
  }

  /** The fewest moves from a player's start, which players may share. */
  best(player: number): number | null | undefined {
    const { results = [] } = this.session.solution ?? {};
    return results[this.session.puzzle.starts.indexOf(this.puzzle.starts[player] as Point)]?.steps;
  }

  /**
   * Undefined while a large board is being searched. The beatable computer slips, and loses to a perfect game.
   * Once a stone is down, earlier leaps were made on another board, and are not judged.
   */
  review(player: number): Review | undefined {
    const { board, puzzle } = this;
    const isLenient = this.isComputer(player) && this.opponent === 'beatable';
    const atLeast = isLenient ? Math.max(this.best(this.side) ?? 0, this.best(player) ?? 0) + 1 : 0;
    const walk = this.walk(player).slice(board === puzzle.board ? 0 : -1);
    return this.session.queries.ask(`walk${player}`, 'review', board, walk, puzzle.goal, atLeast).value;
  }

  /** Every leap of the piece whose turn it is. */
  moves(): Move[] {
    const { mover } = this;
    if (mover === undefined) return [];
    return this.session.queries.ask('moves', 'moves', this.board, this.position(mover)).value as Move[];
  }

  /** Returns whether the move was made. */
  move(to: Point): boolean {
    const { mover } = this;
    this.refused = undefined;
    if (mover === undefined || samePoint(to, this.position(mover))) return false;
    const move: Refused = this.moves().find((leap) => samePoint(leap.to, to)) ?? { to };
    if (move.verdict === 'legal') this.change([...this.turns, [mover, to]]);
    else this.refused = move;
    return !this.refused;
  }

  /** Returns whether the stone was put down. */
  putStone(player: number, to: Point): boolean {
    const turns: Turn[] = [...this.turns, [player, to, true]];
    const { problem } = this.read(movesText(turns));
    if (problem) this.refused = { to, cause: `${problem.facts[2]}` };
    else this.change(turns);
    return !problem;
  }

  /** Takes back a person's last move, and the computer's replies with it. */
  undo(): void {
    const byComputer = this.turns.map(([player]) => this.isComputer(player));
    this.change(this.turns.slice(0, Math.max(0, byComputer.lastIndexOf(false))));
  }

  restart(): void {
    this.change([]);
  }

  /** The game goes on from where it stands. */
  playAgainst(opponent: Opponent, side = this.side): void {
    this.opponent = opponent;
    this.side = side;
    this.change(this.turns);
  }

  /** The turns must be legal. Only a race between people keeps them in the view: a puzzle's are its answer. */
  change(turns: Turn[]): void {
    const { session, opponent, side } = this;
    this.refused = undefined;
    this.replay(turns);
    saveGame(session, this.key, { moves: turns, opponent, side: side || undefined });
    const isShared = this.view.mode === 'race' && opponent === 'human';
    session.show({
      moves: isShared ? this.record.moves : '',
      against: isShared && !turns[0] ? 'friend' : 'computer',
    });
    this.view = session.view;
  }

  private read(moves: string): Reply<GameMove[]> {
    const { board, starts, goal } = this.puzzle;
    return this.session.queries.ask('game', 'game', board, starts, goal, { ...this.record, moves });
  }

  private replay(turns: Turn[]): void {
    const { board, starts } = this.puzzle;
    this.turns = turns;
    this.walks = starts.map((start) => [start]);
    this.board = this.stones.length > 0 ? { ...board, obstacles: board.obstacles.slice() } : board;
    for (const [player, to, isStone] of turns) {
      if (isStone) this.board.obstacles[indexOf(board, to)] = 1;
      else this.walk(player).push(to);
    }
  }

  private standing(): Standing {
    const { board, goal } = this.puzzle;
    const players = this.players.map((player) => ({
      at: this.position(player),
      moves: this.count(player),
      isStranded: this.isStranded(player),
      stones: this.inHand(player),
    }));
    return this.session.queries.ask('standing', 'standing', board, players, goal, this.stonesEach > 0)
      .value as Standing;
  }
}
