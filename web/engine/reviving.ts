// A trap leaves the wasm's memory in doubt. A page keeps its puzzles in JavaScript, so it can carry on with
// a new instance.
import { Core } from './core.ts';
import type { Raw } from './raw.ts';

export const RESTARTING = 'load-failed.restarting';

/** Fires `revived` once a new instance is in place, so that boards can ask their questions again. */
export const engineEvents = new EventTarget();

const NO_BOARD = { rows: 1, cols: 1, piece: 'horse', obstacles: new Uint8Array(1) };

type Calls = Record<string | symbol, (...args: unknown[]) => unknown>;

/** Until it is revived, every call fails with the problem `RESTARTING`. */
export async function revivingCore(start: () => Promise<Raw>): Promise<Core> {
  let raw: Raw | undefined = await start();
  let crashes = 0;

  // The wait grows, so that a puzzle which traps every time leaves the page free to be edited.
  const revive = (): void => {
    const replace = (fresh: Raw): void => {
      raw = fresh;
      // Whatever board was selected is gone with the old instance.
      core.prepare(NO_BOARD);
      engineEvents.dispatchEvent(new Event('revived'));
    };
    setTimeout(() => start().then(replace, revive), Math.min(crashes++, 10) * 300);
  };
  const call = (name: string | symbol, args: unknown[]): unknown => {
    try {
      if (raw) return (raw as unknown as Calls)[name]?.(...args);
    } catch (error) {
      console.error(error);
      raw = undefined;
      revive();
    }
    return { error: { key: RESTARTING, facts: [] } };
  };
  const core = new Core(
    new Proxy({} as Raw, {
      get:
        (_, name) =>
        (...args: unknown[]) =>
          call(name, args),
    }),
  );
  return core;
}
