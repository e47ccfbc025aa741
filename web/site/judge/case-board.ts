import { html, type TemplateResult } from 'lit-html';
import type { Controller } from '../../element/controller.ts';
import { shellOf } from '../../element/define.ts';
import { ExploreMode } from '../../element/modes/explore.ts';
import { caseAt } from '../../engine/judge-data.ts';
import { samePoint } from '../../engine/points.ts';
import type { PuzzleData } from '../../engine/raw.ts';
import type { Point, View } from '../../engine/types.ts';
import type { Shape, XY } from '../../scene/shapes.ts';
import { DETAIL_CELL, type Stage } from '../../scene/stage.ts';
import { button } from '../fields.ts';
import type { Answer } from './jobs.ts';
import { type Leap, leapMarks } from './leap-marks.ts';
import { errorOf, progressOf } from './notes.ts';
import type { Scope } from './scope.ts';
import { leapInWords } from './verdict.ts';

/** Pixels between points when a fine board is zoomed to a leap. */
const CLOSE_CELL = 26;

export interface CaseActions {
  share(): void;
  explore(): void;
}

function viewOf({ starts, goal }: PuzzleData, coords: View['coords'], isBare: boolean): View {
  // A table has its start for a goal, and is drawn as it is printed.
  const distances = samePoint(goal, starts[0] as Point) ? 'start' : undefined;
  // A leap would be lost among the numbers.
  return isBare ? { coords, distances, numbers: 'off', heat: 'off' } : { coords, distances };
}

/** The selected case on a board of its own, so that the reader's puzzle is left alone. */
export class CaseBoard {
  private readonly element = document.createElement('tiaoma-board');
  private shown?: { puzzle: PuzzleData; entry?: Point; isBare: boolean };
  private leap?: Leap;
  private zoomedTo?: Leap;

  constructor(changed: () => void) {
    const shell = shellOf(this.element);
    this.element.toggleAttribute('readonly');
    // The page's Share button can work once the element has read its first link.
    this.element.addEventListener('tiaoma-solve', changed, { once: true });
    shell.onUpdate = () => {
      const mode = shell.controller?.mode;
      if (mode instanceof ExploreMode) mode.overlay = (stage) => this.marks(stage);
    };
  }

  /** Missing while no case is on the board. */
  get controller(): Controller | undefined {
    return this.element.isConnected ? shellOf(this.element).controller : undefined;
  }

  template(scope: Scope, answer: Answer, { share, explore }: CaseActions): TemplateResult {
    const { desk, say, pointAt } = scope;
    const latest = desk.agenda.latest('puzzle');
    const puzzle = latest?.value;
    if (puzzle) this.show(scope, puzzle, latest.job.of as number);
    const { line, column } = caseAt(answer.cases, answer.output, desk.selected);
    const size = puzzle && `${puzzle.board.rows}×${puzzle.board.cols}`;
    return html`<section class="case" id="judge-case">
      <div class="heading"><h2>${say('case', desk.selected + 1)} <span class="aside">${size}</span></h2>
        ${button(say('findInInput'), () => pointAt(line, column))}</div>
      ${progressOf(scope, 'puzzle')}${errorOf(scope, 'puzzle')}${puzzle && this.element}
      ${puzzle && this.leap && html`<p class="callout"><code>${desk.mistake}</code> ${leapInWords(scope, this.leap)}</p>`}
      ${puzzle && html`<div class="fill">${button(say('shareCase'), share)}${button(say('explore'), explore)}</div>`}
    </section>`;
  }

  private show({ desk, page }: Scope, puzzle: PuzzleData, index: number): void {
    const { element } = this;
    const diagnosis = desk.diagnosis?.wrong?.index === index ? desk.diagnosis : undefined;
    const leap = diagnosis?.mistakes.find(({ id }) => id === desk.mistake)?.leap;
    // In a table, the flag marks the first wrong entry.
    const entry = diagnosis?.wrong?.point;
    if (leap !== this.leap) shellOf(element).changed();
    this.leap = leap;
    element.setAttribute('theme', page.theme);
    const before = this.shown;
    if (puzzle === before?.puzzle && entry === before.entry && !!leap === before.isBare) return;
    this.controller?.surface.zoom(0);
    this.zoomedTo = undefined;
    this.shown = { puzzle, entry, isBare: !!leap };
    const view = viewOf(puzzle, desk.formatNamed(desk.answer?.format)?.coords, !!leap);
    element.setAttribute('link', page.session.core.toLink({ ...puzzle, goal: entry ?? puzzle.goal }, view));
  }

  private marks(stage: Stage): Shape[] {
    const { leap } = this;
    if (!leap) return [];
    const { cell, lens } = stage.camera;
    const middle: XY = [(leap.from[1] + leap.to[1] - 1) / 2, (leap.from[0] + leap.to[0] - 1) / 2];
    if (leap !== this.zoomedTo && (cell < DETAIL_CELL || stage.camera.zoomed))
      this.controller?.surface.look({ zoom: (lens.zoom * CLOSE_CELL) / cell, middle });
    this.zoomedTo = leap;
    return leapMarks(stage, leap);
  }
}
