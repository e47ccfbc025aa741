import { paintShapes } from '../scene/canvas.ts';
import { disc, roundedBox, type XY } from '../scene/shapes.ts';
import type { Stage } from '../scene/stage.ts';

const RADIUS = 38;
const LIFT = 78;

/** Shows, beside the finger, what is under it: the canvas there enlarged, and the point's name. */
export function drawLoupe(context: CanvasRenderingContext2D, stage: Stage, under: XY, label: string): void {
  const { camera, palette, ratio } = stage;
  const [x, y] = under;
  const hasRoomAbove = y - LIFT - RADIUS >= 0;
  const aside = hasRoomAbove ? x : x + (x > camera.width / 2 ? -LIFT : LIFT);
  const at: XY = [
    Math.max(RADIUS + 2, Math.min(camera.width - RADIUS - 2, aside)),
    Math.max(RADIUS + 2, y - LIFT),
  ];
  const reach = Math.max(RADIUS / 2, Math.min(RADIUS, camera.cell * 1.3));
  const outline = disc(at, RADIUS);

  paintShapes(context, [{ path: outline, fill: palette.board }]);
  context.save();
  context.clip(new Path2D(outline));
  const source = [x - reach, y - reach, 2 * reach, 2 * reach].map((value) => value * ratio) as [...XY, ...XY];
  context.drawImage(context.canvas, ...source, at[0] - RADIUS, at[1] - RADIUS, 2 * RADIUS, 2 * RADIUS);
  context.restore();

  const width = label.length * 7 + 12;
  paintShapes(context, [
    { path: outline, stroke: palette.focus, width: 2.5 },
    {
      path: roundedBox({ x: at[0] - width / 2, y: at[1] + RADIUS - 12, width, height: 18 }, 9),
      fill: palette.focus,
    },
    { texts: [[label, at[0], at[1] + RADIUS - 3]], size: 12, fill: palette.onRoute, bold: true },
  ]);
}
