import { encode } from 'uqr';

/** Beyond this the modules are finer than a phone's camera can read from a screen. */
export const LONGEST_QR = 1500;
const LEAST_SIDE = 600;

/** Dark on light in both themes, since many scanners read nothing else. */
export function paintQrCode(text: string): HTMLCanvasElement {
  const { size, data } = encode(text, { border: 4 });
  const module = Math.ceil(LEAST_SIDE / size);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: size * module,
    height: size * module,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? '#000' : '#fff';
      pen.fillRect(x * module, y * module, module, module);
    }
  }
  return canvas;
}
