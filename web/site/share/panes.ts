// One pane for each purpose.
import { html, type TemplateResult } from 'lit-html';
import { button } from '../fields.ts';
import { saveDiagram } from '../files.ts';
import { judgePane } from './judge.ts';
import type { Offer } from './offer.ts';
import { altText, copyable, lengthWarning, sendButton } from './parts.ts';
import { picturePane } from './picture.ts';
import { qrPane } from './qr.ts';
import { embedTag, iframeTag } from './snippets.ts';

function linkPane(offer: Offer): TemplateResult {
  const { address, say } = offer;
  return html`<div class="preview">${offer.still.canvas}</div>${lengthWarning(offer)}
    ${address && copyable(offer, address, say('copyLink'), sendButton(offer, { title: altText(offer), url: address }))}`;
}

function liveBoard({ link, page }: Offer): TemplateResult {
  return html`<div class="preview"><tiaoma-board link=${link} theme=${page.theme}></tiaoma-board></div>`;
}

function tagPane(offer: Offer): TemplateResult {
  const { site, link, say } = offer;
  return html`${liveBoard(offer)}${site && copyable(offer, embedTag(site, link), say('copy'))}`;
}

function iframePane(offer: Offer): TemplateResult {
  const { site, link, view, page, say } = offer;
  const text = site && iframeTag(site, link, altText(offer), page.session.puzzle.board, view.mode);
  return html`${liveBoard(offer)}${lengthWarning(offer)}${text && copyable(offer, text, say('copy'))}`;
}

function diagramPane(offer: Offer): TemplateResult {
  const { page, say } = offer;
  const text = page.session.core.toDiagram(page.session.puzzle);
  return copyable(
    offer,
    text,
    say('copy'),
    button(say('saveFile'), () => saveDiagram(page)),
    true,
  );
}

/** `isLinked` panes carry the view, and need the site's address. */
export const PANES = {
  link: { draw: linkPane, isLinked: true },
  qr: { draw: qrPane, isLinked: true },
  tag: { draw: tagPane, isLinked: true },
  iframe: { draw: iframePane, isLinked: true },
  picture: { draw: picturePane, isLinked: true },
  diagram: { draw: diagramPane, isLinked: false },
  judge: { draw: judgePane, isLinked: false },
};

export type Purpose = keyof typeof PANES;
