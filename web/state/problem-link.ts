// A problem's description as the name that follows `?check=`. docs/formats.md has the format.
import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { refuse } from '../wasm/problems.ts';

const VERSION = 1;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** Room for the longest description, even if it cannot be compressed at all. */
const MOST_DIGITS = 6000;
/** A link may inflate to megabytes. This is past the core's limit, so that the core says what that limit is. */
const MOST_BYTES = 16_384;

/** A chat app may add a full stop or a bracket. */
const LINK = /^d(\d+)\.([\dA-Za-z]*)/;

/** No problem's id has a dot. */
export function isProblemLink(name: string): boolean {
  return LINK.test(name);
}

/** The address is written at every change of the page. */
let last = { description: '', link: '' };

export function toProblemLink(description: string): string {
  if (description !== last.description) last = { description, link: encode(description) };
  return last.link;
}

function encode(description: string): string {
  let number = zlibSync(strToU8(description), { level: 9 }).reduce(
    (sum, byte) => sum * 256n + BigInt(byte),
    0n,
  );
  let digits = '';
  for (; number > 0n; number /= 62n) digits = DIGITS[Number(number % 62n)] + digits;
  return `d${VERSION}.${digits}`;
}

function bytesOf(digits: string): Uint8Array {
  let number = [...digits].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
  const bytes: number[] = [];
  for (; number > 0n; number >>= 8n) bytes.push(Number(number & 255n));
  return Uint8Array.from(bytes.reverse());
}

/** Missing unless the stream is whole. fflate does not test its checksum, which is the last four bytes. */
function inflate(stream: Uint8Array): Uint8Array | undefined {
  try {
    const bytes = unzlibSync(stream);
    const isWhole = zlibSync(bytes, { level: 0 }).slice(-4).join() === stream.slice(-4).join();
    return isWhole ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** The text has yet to be checked by the core. */
export function fromProblemLink(link: string): string {
  const [, version, digits = ''] = LINK.exec(link) ?? [];
  if (Number(version) > VERSION) refuse('link-version', Number(version));
  const bytes = Number(version) === VERSION && digits.length <= MOST_DIGITS && inflate(bytesOf(digits));
  if (!bytes) return refuse('link-damaged.altered');
  const text = strFromU8(bytes.subarray(0, MOST_BYTES));
  // Without a line break it would be taken for a problem's name.
  return text.includes('\n') ? text : `${text}\n`;
}
