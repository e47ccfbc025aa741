// What Explore asks, with a picture of how the piece moves.
import { html, svg, type TemplateResult } from 'lit-html';
import { disc, line, square, type XY } from '../../scene/shapes.ts';
import { isEmpty, toPoints } from '../../wasm/points.ts';
import type { PieceData, Point } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';

const DESCRIBED = ['horse', 'horse-elephant', 'knight'] as const;

let drawn: PieceData | undefined;

/** The leaps from the middle of a small grid, with the points that can block them. */
function leapsPicture({ say, session }: PanelContext): TemplateResult {
  const { piece } = session.puzzle.board;
  if (drawn?.name !== piece) drawn = session.core.readPiece(piece);
  const { leaps } = drawn;
  const reach = Math.max(2, ...leaps.map(({ offset }) => offset[0]));
  const step = 40 / reach;
  const place = ([row, col]: Point): XY => [50 + col * step, 50 + row * step];
  const rules = Array.from({ length: reach > 6 ? 0 : 2 * reach + 1 }, (_, i) => 10 + i * step);
  const paths = leaps.map(({ offset, blockers }) => [...toPoints(blockers), offset].map(place));
  const blockers = paths.flatMap((path) => path.slice(0, -1));
  const label = say(blockers.length > 0 ? 'leapsPicture' : 'leapsPictureFree', leaps.length);
  // On an empty board nothing can block, and the picture is clearer without them.
  const marked = isEmpty(session.puzzle.board) ? [] : blockers;
  return html`<svg class="leaps" viewBox="0 0 100 100" role="img" aria-label=${label}>${svg`<title>${label}</title>
    <path class="rules" d=${rules.map((at) => line([10, at], [90, at]) + line([at, 10], [at, 90])).join('')} />
    <path class="ways" d=${paths.map((path) => line([50, 50], ...(marked.length > 0 ? path : path.slice(-1)))).join('')} />
    <path class="blockers" d=${marked.map((at) => square(at, Math.min(5, step / 3))).join('')} />
    <path class="ends" d=${leaps.map(({ offset }) => disc(place(offset), Math.max(2, Math.min(6, step / 2.5)))).join('')} />
    <path class="middle" d=${disc([50, 50], Math.max(3, Math.min(9, step / 2)))} />`}</svg>`;
}

export function questionPanel(page: PanelContext): TemplateResult {
  const { say, session } = page;
  const { board, starts } = session.puzzle;
  const how = say(`how.${DESCRIBED.find((name) => name === board.piece) ?? 'other'}`);
  const asked = !session.hasFlag ? 'question.reach' : starts.length > 1 ? 'question.race' : 'question.alone';
  return html`${leapsPicture(page)}<h2>${session.view.caption || say(asked, how)}</h2>`;
}
