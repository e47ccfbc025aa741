// A text that the reader gave, and the part of it that a field can show.
import type { Core } from '../wasm/core.ts';
import type { Text } from '../wasm/types.ts';

/** A text area lays out every line at every key, so a longer text is shown a part at a time, read-only. */
const EDITABLE = { characters: 100_000, lines: 10_000 };
const PART = 6000;

export interface InputText {
  /** What the judge reads. A file stays bytes until it is edited, since the limit counts those. */
  readonly content: Text;
  /** What the reader sees. */
  readonly text: string;
  readonly isLong: boolean;
  readonly name?: string;
}

export function inputTextOf(text: string): InputText {
  const isLong = text.length > EDITABLE.characters || text.split(/\r\n?|\n/).length > EDITABLE.lines;
  return { content: text, text, isLong };
}

export const BLANK = inputTextOf('');

export function inputTextOfFile(core: Core, bytes: Uint8Array, name: string): InputText {
  // A file past the limit is still shown, beside the judge's refusal.
  const text = core.decodeText(bytes.subarray(0, core.limits.textBytes));
  return { ...inputTextOf(text), content: bytes, name };
}

export function isBlank({ text }: InputText): boolean {
  return !/\S/.test(text);
}

/** As a text area holds it. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The index of a place, whose column counts characters, not UTF-16 units. */
export function offsetOf(text: string, line: number, column: number): number {
  const lineEnd = /\r\n?|[\n\x85\u2028\u2029]|$/g;
  for (let at = 1; at < line; at++) lineEnd.test(text);
  let offset = lineEnd.lastIndex;
  for (let at = 1; at < column && offset < text.length; at++)
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  return offset;
}

/** What a field shows of a text so that `offset` is in it: all, or a part of whole lines if they are short. */
export function partAround({ text, isLong }: InputText, offset: number): { start: number; end: number } {
  if (!isLong) return { start: 0, end: text.length };
  const from = Math.max(0, offset - PART / 2);
  const start = from && from + text.slice(from, offset).indexOf('\n') + 1;
  const end = Math.min(text.length, start + PART);
  const lastBreak = text.slice(offset, end).lastIndexOf('\n');
  return { start, end: end < text.length && lastBreak > 0 ? offset + lastBreak : end };
}
