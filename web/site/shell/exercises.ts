// The exercises that have been begun, for any tab of the browser to go on with. docs/formats.md has the format.
import {
  parseSavedRecords,
  type RecordStore,
  type SavedRecord,
  type SavedRecords,
} from '../../state/saved.ts';

const KEY = 'tiaoma.exercises';
const VERSION = 1;
const MOST_EXERCISES = 50;
const MOST_CHARACTERS = 100_000;

function parse(text: string | null): { version?: unknown; exercises?: unknown } {
  try {
    return { ...JSON.parse(text ?? '') };
  } catch {
    return {};
  }
}

/** Leaves out the oldest until the rest fit. */
function boundedText(records: SavedRecords): string {
  const exercises = [...records].slice(-MOST_EXERCISES);
  while (JSON.stringify(exercises).length > MOST_CHARACTERS) exercises.shift();
  return JSON.stringify({ version: VERSION, exercises });
}

export class ExerciseStorage implements RecordStore {
  /** Even looking at forbidden storage throws, so it comes as a function. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  read(key: string): SavedRecord | undefined {
    return this.readAll()?.get(key);
  }

  /** Reads before it writes, so that another tab's exercises stay. */
  write(key: string, record: SavedRecord | undefined): void {
    const records = this.readAll();
    if (!records) return;
    records.delete(key);
    if (record) records.set(key, record);
    try {
      this.storage().setItem(KEY, boundedText(records));
    } catch {
      // The storage is full. The visit still has the exercise.
    }
  }

  /** Undefined where storage is forbidden, or a later release has written it. */
  private readAll(): SavedRecords | undefined {
    try {
      const { version, exercises } = parse(this.storage().getItem(KEY));
      return Number(version) > VERSION ? undefined : parseSavedRecords(exercises);
    } catch {
      return undefined;
    }
  }
}
