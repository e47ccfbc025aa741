import { vi } from 'vitest';
import { load } from '../../dist/package/index.js';
import { importWeb } from './internals.js';
import { nodesOf, select, textOf } from './markup.js';

export const web = await importWeb(
  ...['defaults', 'edits', 'saved', 'session'].map((name) => `state/${name}`),
  'element/game/replay',
  'element/modes/index',
  'scene/export',
  'scene/picture',
  'wasm/board-core',
);
export const [core, engine] = [await web.loadBoardCore(), await load()];
await Promise.all(web.MODE_NAMES.map(web.loadMode));

// With reduced motion, no drawing depends on the clock.
vi.stubGlobal('matchMedia', () => ({ matches: true }));

/** Does for the modes what the element does, with no page. Every answer comes at once. */
export class ModeDriver {
  language = 'en';
  editable = true;
  hasControls = true;
  projector = { isOn: false, canOpen: false };
  /** How many times the session has asked to be shown again. */
  changes = 0;
  #modes = {};
  #panel = [];

  /** `games` is a stored visit's. */
  constructor(link, games = []) {
    const { puzzle, view } = core.fromLink(link);
    this.session = new web.Session(web.MODES, core, puzzle, () => this.changes++);
    this.session.games = web.parseSavedRecords(games);
    this.show(view);
  }

  announce() {}
  focus() {}
  showTask() {}

  /** Updates until nothing changes any more, and then draws the panel. */
  update() {
    for (let seen = -1; seen !== this.changes; ) {
      seen = this.changes;
      const name = this.session.view.mode;
      this.#modes[name] ??= web.loadedModes[name].create(this);
      if (this.mode !== this.#modes[name]) this.mode?.stop?.();
      this.mode = this.#modes[name];
      this.mode.update?.();
    }
    // In a gesture some parts are in a `guard`, whose second argument makes them.
    this.#panel = nodesOf(this.mode.panel(), ({ values }) => values[1]());
    return this;
  }

  show(view) {
    this.session.show(view);
    return this.update();
  }

  /** As the site has it in the address. */
  get link() {
    return core.toLink(this.session.puzzle, web.withoutDefaults(this.session.view));
  }

  /** A new driver with only what the site keeps, at this link if one is given. */
  reload(link = this.link) {
    return new ModeDriver(link, JSON.parse(JSON.stringify([...this.session.games])));
  }

  tap(...points) {
    for (const point of points) {
      this.mode.tap(point, undefined);
      this.update();
    }
    return this;
  }

  /** Drags the first thing that can be dragged. */
  dragTo(point) {
    this.mode.drag(0, point);
    this.mode.release(true);
    return this.update();
  }

  /** Presses buttons of the panel, each known by its label or by how its text starts. */
  press(...names) {
    for (const name of names) {
      const isNamed = (node) => node.attributes['aria-label'] === name || textOf(node).startsWith(name);
      const button = this.find('button').find(isNamed);
      if (!button) throw new Error(`There is no button “${name}”`);
      button.attributes['@click']();
      this.update();
    }
    return this;
  }

  find(selector) {
    return select(this.#panel, selector);
  }

  texts(selector) {
    return this.find(selector).map(textOf);
  }

  get task() {
    return this.mode.heading();
  }

  get remark() {
    return this.texts('.remark').join('\n');
  }

  /** The panel's large numbers. */
  get figures() {
    return this.texts('.figure b');
  }

  /** The detail of the event that a page would hear. */
  get news() {
    return this.mode.news()?.[1];
  }

  /** The board as it is drawn. */
  scene(marks = (stage) => this.mode.marks(stage)) {
    return web.picture(this.session, { theme: 'light', language: 'en', ratio: 1 }, marks);
  }
}

/** Takes a puzzle as the package does. */
export function open(puzzle, view) {
  return new ModeDriver(engine.toLink(puzzle, view));
}
