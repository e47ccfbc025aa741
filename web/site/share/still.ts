import { workerWays } from '../../element/workers.ts';
import { Remote } from '../../engine/remote.ts';
import type { View } from '../../engine/types.ts';
import { paintScene } from '../../scene/canvas.ts';
import { picture, pose } from '../../scene/picture.ts';
import type { Scene } from '../../scene/shapes.ts';
import { Session } from '../../state/session.ts';
import type { Page } from '../page.ts';

/** Sharp on dense screens. */
const RATIO = 2;
/** A browser that shrinks a canvas by much drops its thin lines, so the preview is painted small. */
const PREVIEW_SIDE = 360;

/** The picture of what is being shared. A large board is solved in a worker, and `finished` is then called. */
export class Still {
  /** A canvas, because a strict content security policy would refuse an image made from a blob. */
  readonly canvas = Object.assign(document.createElement('canvas'), { role: 'img' });
  /** Missing until every layer is there. */
  scene?: Scene;
  private readonly session: Session;

  constructor(
    private readonly page: Page,
    view: View,
    finished: () => void,
  ) {
    const { core, puzzle } = page.session;
    let isPosed = false;
    const changed = (): void => {
      if (isPosed && this.draw()) finished();
    };
    this.session = pose(new Session(core, puzzle, changed, new Remote(core, workerWays)), view);
    isPosed = true;
    this.draw();
  }

  stop(): void {
    this.session.oracle.stop();
  }

  /** At full size. */
  toPng(done: BlobCallback): void {
    if (this.scene) paintScene(document.createElement('canvas'), this.scene, RATIO).canvas.toBlob(done);
  }

  private draw(): boolean {
    const { theme, language } = this.page;
    const scene = picture(this.session, { theme, language, ratio: RATIO });
    if (this.session.oracle.busy) return false;
    this.stop();
    paintScene(this.canvas, scene, (PREVIEW_SIDE * devicePixelRatio) / Math.max(scene.width, scene.height));
    this.scene = scene;
    return true;
  }
}
