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
function openText({ session, notify }: Page, text: Text, name: (language: Language) => string): void {
  try {
    const { puzzle, view, warnings } = readDocument(session.core, text);
    session.core.checkPageSize(puzzle.board);
    session.open({ puzzle, view });
    notify(
      warnings.length > 0 ? (language) => warnings.map((one) => inWords(one, language)).join(' ') : undefined,
    );
  } catch (error) {
    const problem = problemOf(error);
    const isNumbers =
      typeof text === 'string' && problem.key.startsWith('bad-diagram') && /^[\d\s]+$/.test(text);
    const cause = (language: Language): string =>
      isNumbers ? sayIn(language)('forJudge') : inWords(problem, language);
    notify((language) => sayIn(language)('openFailed', name(language), cause(language)));
  }
}

/** Undefined if the browser cannot read it. One byte past the limit is enough for the core to refuse it. */
export function readBytes({ session }: Page, file: File): Promise<Uint8Array | undefined> {
  return file
    .slice(0, session.core.limits.textBytes + 1)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
}

export async function openFile(page: Page, file: File | undefined): Promise<void> {
  if (!file) return;
  const name = (): string => `“${file.name}”`;
  const bytes = await readBytes(page, file);
  if (bytes) openText(page, bytes, name);
  else page.notify((language) => sayIn(language)('openFailed', name(), sayIn(language)('unreadable')));
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, dialog *');
}

export function openGiven(page: Page, given: File | string): void {
  if (given instanceof File) openFile(page, given);
  else openText(page, given, (language) => sayIn(language)('pasted'));
}

/** Text that goes into a field is left to the field. */
export function acceptDropAndPaste(receive: (given: File | string) => void): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain') ?? '';
    if (event.defaultPrevented || (!file && (isTyping(event) || !text.trim()))) return;
    event.preventDefault();
    receive(file ?? text);
  };
  document.addEventListener('dragover', (event) => event.preventDefault());
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
}
