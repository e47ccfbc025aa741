import { html, type TemplateResult } from 'lit-html';
import { paintScene } from '../../scene/canvas.ts';
import { picture } from '../../scene/picture.ts';
import type { Scene } from '../../scene/shapes.ts';
import { toSvg } from '../../scene/svg.ts';
import { button } from '../fields.ts';
import { download, fileName } from '../files.ts';
import type { Offer } from './offer.ts';
import { altText, copyable, lengthWarning } from './parts.ts';
import { markdown } from './snippets.ts';

/** Sharp on dense screens. */
const RATIO = 2;

let drawn: { key: string; scene: Scene; canvas: HTMLCanvasElement } | undefined;

/** A canvas, because a strict content security policy would refuse an image made from a blob. */
export function still(offer: Offer): { scene: Scene; canvas: HTMLCanvasElement } {
  const { session, theme, language } = offer.page;
  const key = [offer.link, theme, language].join();
  if (drawn?.key !== key) {
    const scene = picture(session.core, session.puzzle, offer.view, { theme, language, ratio: RATIO });
    const canvas = Object.assign(document.createElement('canvas'), {
      role: 'img',
      ariaLabel: altText(offer),
    });
    paintScene(canvas, scene, RATIO);
    drawn = { key, scene, canvas };
  }
  return drawn;
}

export function picturePane(offer: Offer): TemplateResult {
  const { say, address } = offer;
  const { puzzle } = offer.page.session;
  const { scene, canvas } = still(offer);
  const savePng = (): void => canvas.toBlob((blob) => blob && download(fileName(puzzle, 'png'), blob));
  const saveSvg = (): void =>
    download(fileName(puzzle, 'svg'), new Blob([toSvg(scene, altText(offer))], { type: 'image/svg+xml' }));
  const saves = html`${button(say('download', 'PNG'), savePng)}${button(say('download', 'SVG'), saveSvg)}`;
  const text = address && markdown(altText(offer), fileName(puzzle, 'png'), address);
  return html`<div class="preview">${canvas}</div>${lengthWarning(offer)}
    ${text ? copyable(offer, text, say('copyMarkdown'), saves) : html`<div class="row">${saves}</div>`}`;
}
