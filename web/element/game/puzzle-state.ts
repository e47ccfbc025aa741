import type { Session } from '../../state/session.ts';
import { fromSavedMoves, puzzleSlot, toSavedMoves } from './saved.ts';
import { Help } from './score.ts';
import { Game } from './state.ts';

/** A game for one person. Its moves are its answer, so they are saved but never put in the view. */
export class PuzzleGame extends Game {
  readonly help = new Help(this.session);
  private readonly slot = puzzleSlot(this.session);

  /** Takes up the moves that a page declared in the view, or else the saved ones. */
  constructor(session: Session) {
    const declared = session.offersReplays ? '' : session.view.moves;
    super(session, declared);
    if (!declared) this.resume(fromSavedMoves(this.slot.state.moves));
  }

  /** Somebody else's moves, which a link brought. */
  get sentMoves(): string | undefined {
    return this.slot.state.sent;
  }

  override get canUndo(): boolean {
    return super.canUndo || this.help.showsAnswer;
  }

  override get canRestart(): boolean {
    return super.canRestart || this.help.showsAnswer;
  }

  /** The player's own moves stay as they are, so the answer can never be taken for theirs. */
  showAnswer(): void {
    this.refused = undefined;
    this.slot.update({ moves: toSavedMoves(this.turns), sawAnswer: true, showsAnswer: true });
  }

  /** While the answer shows, this only puts it away. */
  override undo(): void {
    if (this.help.showsAnswer) this.change(this.turns);
    else super.undo();
  }

  /** Moves a link's moves from the view to `sentMoves`. Returns them, or undefined if the view had none. */
  receiveMoves(): string | undefined {
    const { moves } = this.session.view;
    if (!moves) return undefined;
    this.slot.update({ moves: this.slot.state.moves, sent: moves });
    this.session.show({ moves: '' });
    return moves;
  }

  protected override save(): void {
    this.slot.update({ moves: toSavedMoves(this.turns), showsAnswer: undefined });
    this.session.show({ moves: '', against: 'computer' });
  }
}
