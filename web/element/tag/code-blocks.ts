// Turns code blocks of the language `tiaoma` into boards, also those that come later.
import { diagramIn, isBeingParsed } from '../source.ts';

export const CODE_BLOCKS = ['code', 'pre', 'div']
  .flatMap((tag) => [`${tag}.language-tiaoma`, tag === 'code' ? 'pre > code.tiaoma' : `${tag}.tiaoma`])
  .join();

/**
 * The board takes the block's place, and the block goes inside it as its diagram. So a framework that counts
 * its nodes finds as many, and one that rewrites the block's text changes the board.
 */
function convert(found: Element): void {
  const block = found.matches('pre > code') ? (found.parentElement as Element) : found;
  // A page may use the class for its own box around a board, a frame or a picture.
  const isOther = block.closest('tiaoma-board') || block.querySelector('tiaoma-board, iframe, img');
  if (isOther || !block.isConnected || isBeingParsed(block) || !diagramIn(block)) return;
  const board = document.createElement('tiaoma-board');
  block.replaceWith(board);
  board.append(block);
}

function convertWithin(root: ParentNode): void {
  for (const block of root.querySelectorAll(CODE_BLOCKS)) convert(block);
}

function follow(records: MutationRecord[]): void {
  // A block that the parser was still filling is in none of the later records.
  if (document.readyState === 'loading') convertWithin(document);
  else {
    for (const { target, addedNodes } of records) {
      for (const node of [target, ...addedNodes]) {
        if (!(node instanceof Element)) continue;
        const around = node.closest(CODE_BLOCKS);
        if (around) convert(around);
        if (node !== target) convertWithin(node);
      }
    }
  }
}

export function convertCodeBlocks(): void {
  convertWithin(document);
  new MutationObserver(follow).observe(document, { childList: true, subtree: true });
  document.addEventListener('readystatechange', () => convertWithin(document));
}
