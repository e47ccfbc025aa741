import { html, svg, type TemplateResult } from 'lit-html';
import { disc, line, square, type XY } from '../../scene/shapes.ts';
import { setPiece } from '../../state/edits.ts';
import { toPoints } from '../../wasm/points.ts';
import type { PieceData, Point } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';
import { fieldError, labelled, select, textField } from '../fields.ts';

const NAMED = ['horse-elephant', 'horse', 'knight', 'elephant', 'camel', 'zebra', 'janggi-elephant'] as const;

let drawn: PieceData | undefined;

/** The leaps from the middle of a small grid, with the points that can block them. */
function picture({ say }: PanelContext, { leaps }: PieceData): TemplateResult {
  const reach = Math.max(2, ...leaps.map(({ offset }) => offset[0]));
  const step = 42 / reach;
  const place = ([row, col]: Point): XY => [50 + col * step, 50 + row * step];
  const rules = Array.from({ length: reach > 6 ? 0 : 2 * reach + 1 }, (_, i) => 8 + i * step);
  const paths = leaps.map(({ offset, blockers }) => [...toPoints(blockers), offset].map(place));
  const blockers = paths.flatMap((path) => path.slice(0, -1));
  const label = say(blockers.length > 0 ? 'leapsPicture' : 'leapsPictureFree', leaps.length);
  return html`<svg class="leaps" viewBox="0 0 100 100" role="img" aria-label=${label}>${svg`<title>${label}</title>
    <path class="rules" d=${rules.map((at) => line([8, at], [92, at]) + line([at, 8], [at, 92])).join('')} />
    <path class="ways" d=${paths.map((path) => line([50, 50], ...path)).join('')} />
    <path class="blockers" d=${blockers.map((at) => square(at, Math.min(3, step / 3))).join('')} />
    <path class="ends" d=${leaps.map(({ offset }) => disc(place(offset), Math.max(2, Math.min(4.5, step / 2.5)))).join('')} />
    <path class="middle" d=${disc([50, 50], Math.max(3, Math.min(7, step / 2)))} />`}</svg>`;
}

export function piecePanel(page: PanelContext): TemplateResult {
  const { session, say } = page;
  const { piece } = session.puzzle.board;
  if (drawn?.name !== piece) drawn = session.core.readPiece(piece);
  const commit = (text: string): undefined => {
    session.edit(setPiece(session.puzzle, session.core.readPiece(text).name));
  };
  const options = NAMED.map((name): [string, string] => [name, say(`piece.${name}`)]);
  const chosen = NAMED.find((name) => name === piece) ?? '';
  return html`<section>
    <h2><label for="piece">${say('piece')}</label></h2>
    <div class="beside">
      <div class="stack">
        ${select('piece', chosen, [...options, ['', say('piece.custom'), true]], commit)}
        ${labelled('piece-text', say('pieceText'), textField(page, { id: 'piece-text', value: piece, commit }))}
      </div>
      ${picture(page, drawn)}
    </div>
    ${fieldError(page, 'piece-text')}
  </section>`;
}
