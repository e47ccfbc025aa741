import type { View } from '../engine/types.ts';

export type FullView = Required<View>;

/** What a link means by leaving a field out, so these can never change. */
export const DEFAULT_VIEW: FullView = {
  mode: 'explore',
  coords: '1',
  look: 'auto',
  distances: 'goal',
  numbers: 'on',
  heat: 'on',
  routes: 'one',
  start: 0,
  route: 0n,
  step: 0,
};

export function withoutDefaults(view: FullView): View {
  const differs = ([name, value]: [string, unknown]): boolean => DEFAULT_VIEW[name as keyof View] !== value;
  return Object.fromEntries(Object.entries(view).filter(differs));
}
