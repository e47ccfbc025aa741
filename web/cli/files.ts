import { createReadStream, existsSync, writeFileSync } from 'node:fs';
import type { Core } from '../engine/core.ts';
import { looksLikeLink, readDocument } from '../engine/document.ts';
import { inWords } from '../engine/messages.ts';
import type { Normalised, Problem } from '../engine/raw.ts';
import type { View } from '../engine/types.ts';
import { type Call, UsageError } from './command.ts';
import { language, say } from './words.ts';

const CAUSES = ['ENOENT', 'EISDIR', 'ENOTDIR', 'EACCES'] as const;

export function fileError(action: 'read' | 'write', path: string, error: unknown): UsageError {
  const { code, message } = error as NodeJS.ErrnoException;
  const cause = CAUSES.find((known) => known === code);
  return new UsageError(say(`file.${action}`, path, cause ? say(`file.${cause}`) : message));
}

/** A file, or standard input. It stops just past the limit, so that the core can refuse an endless stream. */
export async function readInput(core: Core, path = '-'): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > core.limits.textBytes) break;
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  return Buffer.concat(chunks);
}

export function writeOutput(path: string, contents: string): void {
  try {
    writeFileSync(path, contents);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export function warn(warnings: readonly Problem[]): void {
  for (const warning of warnings) console.error(say('warning', inWords(warning, language)));
}

/** The puzzle in the first operand: a link, or a file that holds a diagram or a link. */
export async function readPuzzle(call: Call): Promise<Normalised & { view: View }> {
  const { core, operands } = call;
  const [source = '-'] = operands;
  const isLink = looksLikeLink(source) && !existsSync(source);
  const { puzzle, warnings, view = {} } = readDocument(core, isLink ? source : await readInput(core, source));
  warn(warnings);
  return { puzzle, warnings, view };
}
