// Reads a wasm file that is inside the script, packed as LZMA and then as base 64. LZMA is a tenth smaller than
// deflate, but the libraries that read it would cost most of that. So this reads only what the build writes:
// a known length, 3 bits of literal context and 2 of position. The names follow the format's specification.

const HEADER_BYTES = 13;
/** The states below this one follow a literal. */
const AFTER_MATCH = 7;

/** For each bit of one kind, how likely it is to be 0, in 2048ths. It learns as it is used. */
type Model = Uint16Array;

function newModel(size: number): Model {
  return new Uint16Array(size).fill(1024);
}

class RangeDecoder {
  // Both are unsigned, but held as signed, which a browser need not box.
  private range = -1;
  private code = 0;
  private next = HEADER_BYTES;

  /** `input` has a character for each byte. */
  constructor(private readonly input: string) {
    for (let i = 0; i < 5; i++) this.takeByte();
  }

  bit(model: Model, index: number): number {
    const odds = model[index] as number;
    const bound = Math.imul(this.range >>> 11, odds);
    const isOne = this.code >>> 0 >= bound >>> 0;
    model[index] = isOne ? odds - (odds >> 5) : odds + ((2048 - odds) >> 5);
    if (isOne) this.narrow((this.range - bound) | 0, bound);
    else this.narrow(bound, 0);
    return isOne ? 1 : 0;
  }

  /** Bits that have no model, the highest first. */
  evenBits(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) {
      const half = this.range >>> 1;
      const bit = this.code >>> 0 >= half ? 1 : 0;
      this.narrow(half, bit * half);
      value = 2 * value + bit;
    }
    return value;
  }

  /** Bits that each have odds of their own for all the bits before, the highest first. */
  tree(model: Model, first: number, count: number): number {
    let node = 1;
    for (let i = 0; i < count; i++) node = 2 * node + this.bit(model, first + node);
    return node - (1 << count);
  }

  /** The same, the lowest first. */
  reverseTree(model: Model, first: number, count: number): number {
    const bits = this.tree(model, first, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((bits >> i) & 1);
    return value;
  }

  private narrow(range: number, skipped: number): void {
    this.code = (this.code - skipped) | 0;
    this.range = range;
    if (range >>> 24) return;
    this.range = range << 8;
    this.takeByte();
  }

  private takeByte(): void {
    this.code = (this.code << 8) | this.input.charCodeAt(this.next++);
  }
}

/** Just after a match, the byte that would have continued it is part of the context, until a bit differs. */
function readLiteral(coder: RangeDecoder, model: Model, previous: number, matched?: number): number {
  const first = 0x300 * (previous >> 5);
  if (matched === undefined) return coder.tree(model, first, 8);
  let node = 1;
  for (let shift = 7, agrees = true; shift >= 0; shift--) {
    const expected = (matched >> shift) & 1;
    const bit = coder.bit(model, first + (agrees ? (1 + expected) << 8 : 0) + node);
    agrees &&= bit === expected;
    node = 2 * node + bit;
  }
  return node - 256;
}

function lengthReader(coder: RangeDecoder): (position: number) => number {
  const [choice, low, middle, high] = [newModel(2), newModel(32), newModel(32), newModel(256)];
  return (position) => {
    if (!coder.bit(choice, 0)) return 2 + coder.tree(low, 8 * position, 3);
    if (!coder.bit(choice, 1)) return 10 + coder.tree(middle, 8 * position, 3);
    return 18 + coder.tree(high, 0, 8);
  };
}

/** A distance of 0 is the byte before. */
function distanceReader(coder: RangeDecoder): (length: number) => number {
  const [slots, near, align] = [newModel(256), newModel(128), newModel(16)];
  return (length) => {
    const slot = coder.tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    if (slot < 14) return least + coder.reverseTree(near, least - slot, bits);
    return least + 16 * coder.evenBits(bits - 4) + coder.reverseTree(align, 0, 4);
  };
}

function decode(coder: RangeDecoder, output: Uint8Array): void {
  const [literals, isMatch, isLong] = [newModel(0x300 << 3), newModel(48), newModel(48)];
  const [isRepeat, isOlder] = [newModel(12), newModel(36)];
  const [readLength, readRepeatLength] = [lengthReader(coder), lengthReader(coder)];
  const readDistance = distanceReader(coder);
  // The last four distances, the latest first.
  const recent = [0, 0, 0, 0];
  let state = 0;
  let at = 0;
  const matchedByte = (): number => output[at - (recent[0] as number) - 1] as number;
  const copy = (length: number, age: number, distance = recent[age] as number): void => {
    for (let i = age; i > 0; i--) recent[i] = recent[i - 1] as number;
    recent[0] = distance;
    for (const end = at + length; at < end; at++) output[at] = matchedByte();
  };
  while (at < output.length) {
    const position = at & 3;
    const isAfterMatch = state >= AFTER_MATCH;
    if (!coder.bit(isMatch, 4 * state + position)) {
      output[at] = readLiteral(
        coder,
        literals,
        output[at - 1] ?? 0,
        isAfterMatch ? matchedByte() : undefined,
      );
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
    } else if (coder.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && coder.bit(isOlder, 12 * age + state)) age++;
      const isShort = age === 0 && !coder.bit(isLong, 4 * state + position);
      copy(isShort ? 1 : readRepeatLength(position), age);
      state = isAfterMatch ? 11 : isShort ? 9 : 8;
    } else {
      const length = readLength(position);
      copy(length, 3, readDistance(length));
      state = isAfterMatch ? 10 : 7;
    }
  }
}

/** A strict content security policy forbids fetching a data: URL. `size` is that of the result. */
export function unpack(packed: string, size: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(size);
  decode(new RangeDecoder(atob(packed)), output);
  return output;
}
