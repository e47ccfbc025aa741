// The selected case on a board, with the illegal leap that a mistake allows.
import { html, type TemplateResult } from 'lit-html';
import { assign, button } from '../../element/controls.ts';
import { internalsOf } from '../../element/define.ts';
import type { LiveBoard } from '../../element/internals.ts';
import { halo, pieceRadius } from '../../scene/pieces.ts';
import { alongLeap, endInView, hobbled } from '../../scene/routes.ts';
import type { Shape } from '../../scene/shapes.ts';
import type { Stage } from '../../scene/stage.ts';
import type { ListedAnswer } from '../../state/judge.ts';
import { caseAt, type Diagnosis, type FormatData } from '../../wasm/judge-results.ts';
import { samePoint } from '../../wasm/points.ts';
import type { Point, PuzzleData, View } from '../../wasm/types.ts';
import { errorOf, type JudgeContext, progressOf } from './context.ts';
import { leapText } from './verdict.ts';

type Leap = NonNullable<Diagnosis['mistakes'][number]['leap']>;

/** How far past the outermost points a mark still shows, in points. */
const RIM = 0.25;

function leapMarks(stage: Stage, leap: Leap): Shape[] {
  const { cell } = stage.camera;
  const end = endInView(stage, leap.from, leap.to, RIM);
  const fault = leap.blocker ?? end;
  // The dashes start at the rim of the piece, so as not to strike it through.
  const clearance = pieceRadius(cell) / cell / Math.hypot(fault[0] - leap.from[0], fault[1] - leap.from[1]);
  const [dashes, landing, ...cross] = hobbled(stage, alongLeap(leap.from, fault, clearance), end, fault);
  return [halo(stage, leap.from), dashes, leap.blocker && landing, ...cross].filter((shape) => !!shape);
}

export interface CaseActions {
  share(): void;
  explore(): void;
}

function viewOf({ starts, goal }: PuzzleData, format: FormatData | undefined, leap: Leap | undefined): View {
  const coords = format?.coords ?? '1';
  // Numbers of moves would be taken for the numbers of routes.
  if (format?.countsRoutes) return { coords, routes: 'all', numbers: 'off', heat: 'off' };
  // A table has its start for a goal, and is drawn as it is printed.
  const distances = samePoint(goal, starts[0]) ? 'start' : 'goal';
  // A leap would be lost among the numbers.
  return leap ? { coords, distances, numbers: 'off', heat: 'off' } : { coords, distances };
}

/** It has a board of its own, so that the reader's puzzle is left alone. */
export class CaseBoard {
  private readonly element = document.createElement('tiaoma-board');
  private shown?: { puzzle: PuzzleData; entry?: Point; leap?: Leap };

  constructor(changed: () => void) {
    this.element.toggleAttribute('readonly');
    // The page's Share button can work once the element has its first puzzle.
    this.element.addEventListener('tiaoma-solve', changed, { once: true });
  }

  /** Missing while no case is on the board. */
  get board(): LiveBoard | undefined {
    return this.element.isConnected ? internalsOf(this.element).board : undefined;
  }

  /** Puts the case that the judge has answered on the board. Call it before `template`. */
  update({ judge, page }: JudgeContext): void {
    const puzzle = judge.reply('puzzle').value;
    const diagnosis = judge.diagnosis?.wrong?.index === judge.shownCase ? judge.diagnosis : undefined;
    const leap = diagnosis?.mistakes.find(({ id }) => id === judge.mistake)?.leap;
    // In a table, the flag marks the first wrong entry.
    const entry = diagnosis?.wrong?.point;
    const { shown } = this;
    assign(this.element, 'theme', page.theme);
    if (!puzzle || (puzzle === shown?.puzzle && entry === shown.entry && leap === shown.leap)) return;
    this.shown = { puzzle, entry, leap };
    internalsOf(this.element).show(
      { ...puzzle, goal: entry ?? puzzle.goal },
      viewOf(puzzle, judge.formatNamed(judge.answer?.format), leap),
      leap && { marks: (stage) => leapMarks(stage, leap), middle: alongLeap(leap.from, leap.to, 0.5) },
    );
  }

  template(context: JudgeContext, answer: ListedAnswer, { share, explore }: CaseActions): TemplateResult {
    const { judge, say, pointAt } = context;
    const puzzle = judge.reply('puzzle').value;
    const leap = this.shown?.leap;
    const { line, column } = caseAt(answer.cases, answer.output, judge.selected);
    const size = puzzle && `${puzzle.board.rows}×${puzzle.board.cols}`;
    return html`<section class="case" id="judge-case">
      <div class="heading"><h2>${say('case', judge.selected + 1)} <span class="aside">${size}</span></h2>
        ${button(say('findInInput'), () => pointAt(line, column))}</div>
      ${progressOf(context, 'puzzle')}${errorOf(context, 'puzzle')}${puzzle && this.element}
      ${puzzle && leap && html`<p class="callout">${leapText(context, leap)}</p>`}
      ${puzzle && html`<div class="fill">${button(say('shareCase'), share)}${button(say('explore'), explore)}</div>`}
    </section>`;
  }
}
