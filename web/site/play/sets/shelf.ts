// The set that the reader is making, and those that they have opened. This is stored data: docs/formats.md has its format.

export interface Draft {
  title: string;
  /** Of its puzzles. */
  links: string[];
}

interface Shelved {
  draft: Draft;
  /** Those of the puzzle in the maker, which make it a blocking puzzle. */
  stones: number;
  /** The links of sets, the latest first. */
  opened: string[];
  player: string;
}

export const SHELF_KEY = 'tiaoma.sets';
const VERSION = 1;
const MOST_OPENED = 20;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(textOf).filter(Boolean) : []);

function parse({ draft, stones, opened, player }: Partial<Shelved> = {}): Shelved {
  return {
    draft: { title: textOf(draft?.title), links: textsOf(draft?.links) },
    stones: Number(stones) >>> 0,
    opened: textsOf(opened),
    player: textOf(player),
  };
}

export class Shelf {
  state = parse();

  /** Even looking at forbidden storage throws, so it comes as a function. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.catchUp();
  }

  /** Returns whether the storage may be written to. Where it may not, the shelf lasts for the visit. */
  catchUp(): boolean {
    try {
      const stored = JSON.parse(this.storage().getItem(SHELF_KEY) ?? '{}');
      if (stored.version === VERSION) this.state = parse(stored);
      return !(stored.version > VERSION);
    } catch {
      return true;
    }
  }

  /** Reads before it writes, so that two tabs never undo each other's work. */
  update(change: (state: Shelved) => Partial<Shelved>): void {
    const mayWrite = this.catchUp();
    this.state = { ...this.state, ...change(this.state) };
    try {
      if (mayWrite) this.storage().setItem(SHELF_KEY, JSON.stringify({ version: VERSION, ...this.state }));
    } catch {
      // The home says that nothing can be kept.
    }
  }

  noteOpened(link: string): void {
    if (this.state.opened[0] === link) return;
    this.update(({ opened }) => ({
      opened: [link, ...opened.filter((one) => one !== link)].slice(0, MOST_OPENED),
    }));
  }
}
