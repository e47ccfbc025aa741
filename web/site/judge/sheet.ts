// A text that the reader gave, and the part of it that a field can show.
import type { Text } from '../../engine/core.ts';

/** A text area lays out every line at every key, so a longer text is shown a part at a time, read-only. */
const EDITABLE = { characters: 100_000, lines: 10_000 };
const PART = 6000;

export interface Sheet {
  /** What the judge reads. A file stays bytes until it is edited, so that the core does the decoding. */
  readonly content: Text;
  /** What the reader sees. */
  readonly text: string;
  readonly isLong: boolean;
  readonly name?: string;
}

export function sheetOf(text: string): Sheet {
  const isLong = text.length > EDITABLE.characters || text.split(/\r\n?|\n/).length > EDITABLE.lines;
  return { content: text, text, isLong };
}

export const BLANK = sheetOf('');

/** Only for showing a file: a wrong guess changes no answer. */
function decode(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 128);
  const zeros = (side: number): number => head.filter((byte, i) => byte === 0 && i % 2 === side).length;
  const isWide = (first: number, second: number, side: number): boolean =>
    (head[0] === first && head[1] === second) || zeros(side) > head.length / 8 + 2 * zeros(1 - side);
  if (isWide(0xff, 0xfe, 1)) return new TextDecoder('utf-16le').decode(bytes);
  if (isWide(0xfe, 0xff, 0)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gbk').decode(bytes);
  }
}

export function sheetOfFile(bytes: Uint8Array, name: string): Sheet {
  return { ...sheetOf(decode(bytes)), content: bytes, name };
}

export function isBlank({ text }: Sheet): boolean {
  return !/\S/.test(text);
}

/** As a text area holds it. */
export function withPlainBreaks(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function endsLine(text: string, i: number): boolean {
  const code = text.charCodeAt(i);
  if (code === 13) return text.charCodeAt(i + 1) !== 10;
  return code === 10 || code === 0x85 || code === 0x2028 || code === 0x2029;
}

/** The index of a place, whose column counts characters, not UTF-16 units. */
export function offsetOf(text: string, line: number, column: number): number {
  let offset = 0;
  for (let at = 1; at < line && offset < text.length; offset++) if (endsLine(text, offset)) at++;
  for (let at = 1; at < column && offset < text.length; at++)
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  return offset;
}

/** What a field shows of a text so that `offset` is in it: all, or a part of whole lines if they are short. */
export function partAround({ text, isLong }: Sheet, offset: number): { start: number; end: number } {
  if (!isLong) return { start: 0, end: text.length };
  const from = Math.max(0, offset - PART / 2);
  const start = from && from + text.slice(from, offset).indexOf('\n') + 1;
  const end = Math.min(text.length, start + PART);
  const lastBreak = text.slice(offset, end).lastIndexOf('\n');
  return { start, end: end < text.length && lastBreak > 0 ? offset + lastBreak : end };
}
