// Each frame of a large GIF leaves megabytes of dead arrays, and Node lets some seventy of those pile up.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Clearing the whole heap takes about as long as a frame. Clearing what is new in it is quick. */
const FRAMES_PER_FULL_CLEARING = 10;

setFlagsFromString('--expose-gc');
const collect: (options?: { type: 'minor' }) => void = runInNewContext('gc');

export function clearAfter(frame: number): void {
  if (frame % FRAMES_PER_FULL_CLEARING === 0) collect();
  else collect({ type: 'minor' });
}
