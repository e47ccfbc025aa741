import type { ModeDefinition } from '../../element/mode.ts';
import { boardQueue } from '../../jobs/board-queue.ts';
import { paintScene } from '../../scene/canvas.ts';
import { picture } from '../../scene/picture.ts';
import type { Scene } from '../../scene/shapes.ts';
import { Session } from '../../state/session.ts';
import type { View } from '../../wasm/types.ts';
import type { PanelContext } from '../context.ts';

/** Sharp on dense screens. */
const RATIO = 2;
/** A browser that shrinks a canvas by much drops its thin lines, so the preview is painted small. */
const PREVIEW_SIDE = 360;

/** The picture of what is being shared. A large board is solved in a worker, and `finished` is then called. */
export class SharePreview {
  /** A canvas, because a strict content security policy would refuse an image made from a blob. */
  readonly canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  /** Missing until every layer is there. */
  scene?: Scene;
  private readonly session: Session;

  constructor(
    private readonly page: PanelContext,
    view: View,
    private readonly mode: ModeDefinition,
    finished: () => void,
  ) {
    const { core, puzzle } = page.session;
    // Its own, since the view may differ from the board's. Only the worker's answers come after the first draw.
    let hasDrawn = false;
    this.session = new Session(core, puzzle, () => hasDrawn && this.draw() && finished(), boardQueue);
    this.session.show(view);
    hasDrawn = true;
    this.draw();
  }

  stop(): void {
    this.session.queries.stop();
  }

  /** At full size. */
  toPng(done: BlobCallback): void {
    if (this.scene) paintScene(document.createElement('canvas'), this.scene, RATIO).canvas.toBlob(done);
  }

  private draw(): boolean {
    const { theme, language } = this.page;
    const scene = picture(this.session, { theme, language, ratio: RATIO }, this.mode.picture);
    if (this.session.queries.isBusy) return false;
    this.stop();
    paintScene(this.canvas, scene, (PREVIEW_SIDE * devicePixelRatio) / Math.max(scene.width, scene.height));
    this.scene = scene;
    return true;
  }
}
