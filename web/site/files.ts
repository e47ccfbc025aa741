// Saves a puzzle as a diagram, and opens one from a file, a drop or a paste.

import type { Text } from '../engine/core.ts';
import { readDocument } from '../engine/document.ts';
import { inWords, type Language } from '../engine/messages.ts';
import { problemOf } from '../engine/problems.ts';
import type { PuzzleData } from '../engine/raw.ts';
import { type Page, sayIn } from './page.ts';

export function fileName({ board }: PuzzleData, extension: string): string {
  return `tiaoma-${board.rows}x${board.cols}.${extension}`;
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveDiagram({ session }: Page): void {
  download(
    fileName(session.puzzle, 'txt'),
    new Blob([session.core.toDiagram(session.puzzle)], { type: 'text/plain' }),
  );
}

/** It can be undone. On an error the board stays as it was. */
export function openText({ session, notify }: Page, text: Text, name: (language: Language) => string): void {
  try {
    const { puzzle, view, warnings } = readDocument(session.core, text);
    session.core.readPageSize(`${puzzle.board.rows}x${puzzle.board.cols}`);
    session.open({ puzzle, view });
    notify(
      warnings.length > 0 ? (language) => warnings.map((one) => inWords(one, language)).join(' ') : undefined,
    );
  } catch (error) {
    const problem = problemOf(error);
    notify((language) => sayIn(language)('openFailed', name(language), inWords(problem, language)));
  }
}

export async function openFile(page: Page, file: File | undefined): Promise<void> {
  if (!file) return;
  const name = (): string => `“${file.name}”`;
  // One byte past the limit is enough for the core to refuse it.
  const bytes = await file
    .slice(0, page.session.core.limits.textBytes + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (bytes) openText(page, new Uint8Array(bytes), name);
  else page.notify((language) => sayIn(language)('openFailed', name(), sayIn(language)('unreadable')));
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, dialog *');
}

/** `page` gives nothing while there is no board to open a puzzle on. */
export function acceptDropAndPaste(page: () => Page | undefined): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const current = page();
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain');
    if (!current || (!file && (isTyping(event) || !text?.trim()))) return;
    event.preventDefault();
    if (file) openFile(current, file);
    else openText(current, text ?? '', (language) => sayIn(language)('pasted'));
  };
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
}
