// One pane for each purpose.
import { html, type TemplateResult } from 'lit-html';
import { until } from 'lit-html/directives/until.js';
import { encode } from 'uqr';
import { button } from '../../element/controls.ts';
import { toSvg } from '../../scene/svg.ts';
import type { Exported } from '../../wasm/full-core.ts';
import { download, fileName, saveDiagram } from '../files.ts';
import { altText, copyable, fileInstead, lengthWarning, type ShareContext, sendButton } from './context.ts';
import { embedTag, iframeTag, markdown } from './snippets.ts';

/** Beyond this the modules are finer than a phone's camera can read from a screen. */
const LONGEST_QR = 1500;

function qrPane(share: ShareContext): TemplateResult | undefined {
  const { address, say } = share;
  if (!address) return undefined;
  if (address.length > LONGEST_QR) return fileInstead(share, say('tooLongForQr'));
  const { size, data } = encode(address, { border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  // Dark on light in both themes, since many scanners read nothing else.
  return html`<div class="preview">
      <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${say('qr')} shape-rendering="crispEdges">
        <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
      </svg>
    </div>
    ${copyable(share, address, say('copyLink'))}`;
}

function picturePane(share: ShareContext): TemplateResult {
  const { say, address, link } = share;
  const { puzzle } = share.page.session;
  const { scene, canvas } = share.preview;
  // With the end of the link's check value, so that several pictures can go in one post.
  const name = (extension: string): string => fileName(puzzle, `${link.slice(-4)}.${extension}`);
  const savePng = (): void => share.preview.toPng((blob) => blob && download(name('png'), blob));
  const saveSvg = (): void =>
    scene && download(name('svg'), new Blob([toSvg(scene, altText(share))], { type: 'image/svg+xml' }));
  const saves = html`${button(say('download', 'PNG'), savePng, !!scene)}${button(say('download', 'SVG'), saveSvg, !!scene)}`;
  const text = address && markdown(altText(share), name('png'), address);
  return html`<div class="preview">${canvas}</div>${lengthWarning(share)}
    ${text ? copyable(share, text, say('copyMarkdown'), saves) : html`<div class="row">${saves}</div>`}`;
}

function inputBox(share: ShareContext, { format, text }: Exported): TemplateResult {
  const name = `${format}.in`;
  const save = button(share.say('download', name), () => download(name, new Blob([text])));
  return html`<h3><code>${format}</code></h3>${copyable(share, text, share.say('copy'), save, true)}`;
}

/** The formats are in the larger wasm, which loads only now. */
async function inputs(share: ShareContext): Promise<unknown> {
  try {
    const { loadFullCore } = await import('../../wasm/full-core.ts');
    const all = (await loadFullCore()).exportPuzzle(share.page.session.puzzle);
    return all.length > 0
      ? all.map((one) => inputBox(share, one))
      : html`<p class="callout">${share.say('noFormat')}</p>`;
  } catch {
    return html`<p class="callout">${share.say('loadFailed')}</p>`;
  }
}

function judgePane(share: ShareContext): TemplateResult {
  return html`${until(inputs(share), share.say('loading'))}`;
}

function linkPane(share: ShareContext): TemplateResult {
  const { address, say } = share;
  return html`<div class="preview">${share.preview.canvas}</div>${lengthWarning(share)}
    ${address && copyable(share, address, say('copyLink'), sendButton(share, { title: altText(share), url: address }))}`;
}

function liveBoard({ link, page }: ShareContext): TemplateResult {
  return html`<div class="preview"><tiaoma-board link=${link} theme=${page.theme}></tiaoma-board></div>`;
}

function tagPane(share: ShareContext): TemplateResult {
  const { site, link, say } = share;
  return html`${liveBoard(share)}${site && copyable(share, embedTag(site, link), say('copy'))}`;
}

function iframePane(share: ShareContext): TemplateResult {
  const { site, link, mode, page, say } = share;
  const text = site && iframeTag(site, link, altText(share), page.session.puzzle.board, mode.panelHeight);
  return html`${liveBoard(share)}${lengthWarning(share)}${text && copyable(share, text, say('copy'))}`;
}

function diagramPane(share: ShareContext): TemplateResult {
  const { page, say } = share;
  const text = page.session.core.toDiagram(page.session.puzzle);
  return copyable(
    share,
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
