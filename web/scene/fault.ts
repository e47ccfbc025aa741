import type { Point } from '../engine/types.ts';
import { hobbled } from './routes.ts';
import type { Shape } from './shapes.ts';
import type { Stage } from './stage.ts';

/** A forbidden leap, with a cross on the obstacle that hobbles it, or else on its far end in place of a ring. */
export function fault(stage: Stage, from: Point, { to, blocker }: { to: Point; blocker?: Point }): Shape[] {
  const [dashes, ring, ...cross] = hobbled(stage, from, to, blocker ?? to) as [Shape, Shape, ...Shape[]];
  return blocker ? [dashes, ring, ...cross] : [dashes, ...cross];
}
