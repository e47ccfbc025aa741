import { html, type TemplateResult } from 'lit-html';
import { toSvg } from '../../scene/svg.ts';
import { button } from '../fields.ts';
import { download, fileName } from '../files.ts';
import type { Offer } from './offer.ts';
import { altText, copyable, lengthWarning } from './parts.ts';
import { markdown } from './snippets.ts';

export function picturePane(offer: Offer): TemplateResult {
  const { say, address, link } = offer;
  const { puzzle } = offer.page.session;
  const { scene, canvas } = offer.still;
  // With the end of the link's check value, so that several pictures can go in one post.
  const name = (extension: string): string => fileName(puzzle, `${link.slice(-4)}.${extension}`);
  const savePng = (): void => offer.still.toPng((blob) => blob && download(name('png'), blob));
  const saveSvg = (): void =>
    scene && download(name('svg'), new Blob([toSvg(scene, altText(offer))], { type: 'image/svg+xml' }));
  const saves = html`${button(say('download', 'PNG'), savePng, !!scene)}${button(say('download', 'SVG'), saveSvg, !!scene)}`;
  const text = address && markdown(altText(offer), name('png'), address);
  return html`<div class="preview">${canvas}</div>${lengthWarning(offer)}
    ${text ? copyable(offer, text, say('copyMarkdown'), saves) : html`<div class="row">${saves}</div>`}`;
}
