// Saves a puzzle as a diagram, and opens one from a file, a drop or a paste.
import { joinSentences, type Language } from '../i18n/catalog.ts';
import { problemOf, problemText } from '../wasm/problems.ts';
import type { Text } from '../wasm/types.ts';
import { type PanelContext, siteTranslator } from './context.ts';
import { download, fileName } from './download.ts';

export function saveDiagram({ session }: PanelContext): void {
  download(
    fileName(session.puzzle, 'txt'),
    new Blob([session.core.toDiagram(session.puzzle)], { type: 'text/plain' }),
  );
}

/** It can be undone. On an error the board stays as it was. */
function openText({ session, notify }: PanelContext, text: Text, name: (language: Language) => string): void {
  try {
    const { puzzle, view, warnings } = session.core.fromLinkOrDiagram(text);
    session.core.checkPageSize(puzzle.board);
    session.open({ puzzle, view });
    notify(
      warnings.length > 0
        ? (language) => joinSentences(language, ...warnings.map((one) => problemText(one, language)))
        : undefined,
    );
  } catch (error) {
    const problem = problemOf(error);
    const isNumbers =
      typeof text === 'string' && problem.key.startsWith('bad-diagram') && /^[\d\s]+$/.test(text);
    const cause = (language: Language): string =>
      isNumbers ? siteTranslator(language)('forJudge') : problemText(problem, language);
    notify((language) => siteTranslator(language)('openFailed', name(language), cause(language)));
  }
}

function quotedName(file: File): (language: Language) => string {
  return (language) => siteTranslator(language)('fileName', file.name);
}

/** Says so if the browser cannot read it. One byte past the limit is enough for the core to refuse it. */
export async function readBytes(
  { session, notify }: PanelContext,
  file: File,
): Promise<Uint8Array | undefined> {
  try {
    return new Uint8Array(await file.slice(0, session.core.limits.textBytes + 1).arrayBuffer());
  } catch {
    notify((language) => {
      const say = siteTranslator(language);
      return say('openFailed', quotedName(file)(language), say('unreadable'));
    });
    return undefined;
  }
}

export async function openFile(page: PanelContext, file: File | undefined): Promise<void> {
  const bytes = file && (await readBytes(page, file));
  if (file && bytes) openText(page, bytes, quotedName(file));
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches('input:not([type=checkbox]), textarea, dialog *');
}

export function openGiven(page: PanelContext, given: File | string): void {
  if (given instanceof File) openFile(page, given);
  else openText(page, given, (language) => siteTranslator(language)('pasted'));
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
