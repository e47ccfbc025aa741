// What the modes keep for each puzzle that has been begun. Only the mode that wrote a record knows its fields.
// The site stores these records: docs/formats.md has the format.

/** It may have come from storage, so its mode checks every field. */
export type SavedRecord = Readonly<Record<string, unknown>>;

/** By mode and puzzle, with the one that changed last at the end. */
export type SavedRecords = Map<string, SavedRecord>;

const MOST_RECORDS = 50;

/** Takes what `[...records]` became in JSON. An entry of any other shape is left out. */
export function parseSavedRecords(entries: unknown): SavedRecords {
  const isEntry = (entry: unknown): entry is [string, SavedRecord] =>
    Array.isArray(entry) && typeof entry[0] === 'string' && entry[1] instanceof Object;
  return new Map(Array.isArray(entries) ? entries.filter(isEntry) : []);
}

/** Keeps records for longer than the session lasts. */
export interface RecordStore {
  read(key: string): SavedRecord | undefined;
  /** Without a record, it deletes. */
  write(key: string, record: SavedRecord | undefined): void;
}

/** One record, with the type that its mode gives it. */
export class SavedSlot<State extends object> {
  /**
   * `parse` must give a sound state for any record, an empty one included. `store` gets a copy of each change,
   * and is read while the owner has no record of its own.
   */
  constructor(
    private readonly owner: { readonly games: SavedRecords },
    private readonly key: string,
    private readonly parse: (record: SavedRecord) => State,
    private readonly store?: RecordStore,
  ) {}

  get exists(): boolean {
    return this.record !== undefined;
  }

  get state(): State {
    return this.parse(this.record ?? {});
  }

  private get record(): SavedRecord | undefined {
    return this.owner.games.get(this.key) ?? this.store?.read(this.key);
  }

  /** Fields that the change does not name stay as they were. */
  update(change: Partial<State>): void {
    const { games } = this.owner;
    const record = { ...this.record, ...change };
    games.delete(this.key);
    games.set(this.key, record);
    for (const oldest of [...games.keys()].slice(0, -MOST_RECORDS)) games.delete(oldest);
    this.store?.write(this.key, record);
  }

  clear(): void {
    this.owner.games.delete(this.key);
    this.store?.write(this.key, undefined);
  }
}

/** A stored whole number, or 0 for anything else. */
export function parseCount(value: unknown): number {
  return Number.isInteger(value) ? Math.max(0, value as number) : 0;
}
