import { html, type TemplateResult } from 'lit-html';
import { toSvg } from '../../scene/svg.ts';
import { button } from '../fields.ts';
import { download, fileName } from '../files.ts';
import type { Offer } from './offer.ts';
import { altText, copyable, lengthWarning } from './parts.ts';
import { markdown } from './snippets.ts';

export function picturePane(offer: Offer): TemplateResult {
  const { say, address } = offer;
  const { puzzle } = offer.page.session;
  const { scene, canvas } = offer.still;
  const savePng = (): void => canvas.toBlob((blob) => blob && download(fileName(puzzle, 'png'), blob));
  const saveSvg = (): void =>
    scene &&
    download(fileName(puzzle, 'svg'), new Blob([toSvg(scene, altText(offer))], { type: 'image/svg+xml' }));
  const saves = html`${button(say('download', 'PNG'), savePng, !!scene)}${button(say('download', 'SVG'), saveSvg, !!scene)}`;
  const text = address && markdown(altText(offer), fileName(puzzle, 'png'), address);
  return html`<div class="preview">${canvas}</div>${lengthWarning(offer)}
    ${text ? copyable(offer, text, say('copyMarkdown'), saves) : html`<div class="row">${saves}</div>`}`;
}
