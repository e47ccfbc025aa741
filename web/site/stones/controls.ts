// What the site adds to the race and to blocking: new positions, the choice of rules, and sending a move.
import files from 'messages:./messages';
import { html } from 'lit-html';
import { button, choices, copyText } from '../../element/controls.ts';
import type { GameMode } from '../../element/game/mode.ts';
import type { GameFrame } from '../../element/mode.ts';
import { siteHome } from '../../element/source.ts';
import { catalog } from '../../i18n/catalog.ts';
import { withoutDefaults } from '../../state/defaults.ts';
import type { Session } from '../../state/session.ts';
import type { PuzzleData } from '../../wasm/types.ts';
import type { PageState } from '../context.ts';
import { currentLanguage } from '../settings.ts';
import { BLOCK_STONES, dealBlock, dealRace, RACE_STONES } from './deals.ts';
import type en from './messages/en.json';

const translator = catalog<typeof en>(files);

type Controls = GameFrame['controls'];

/** How the last copy went. It is news only while the view is the same. */
let copied: { view: Session['view']; worked: boolean } | undefined;

function openDealt(session: Session, puzzle: PuzzleData, stones: number): void {
  session.open({ puzzle });
  session.show({ stones });
  scrollTo(0, 0);
}

async function send(session: Session): Promise<void> {
  const { core, puzzle, view } = session;
  const link = core.toLink(puzzle, withoutDefaults(view));
  const worked = await copyText(siteHome.address ? `${siteHome.address}#${link}` : link);
  copied = { view, worked };
  session.changed();
}

/** How many a race on this board has, unless the reader chooses the plain one. */
export function raceStones({ core, puzzle }: Session): number {
  return puzzle.board.obstacles.length <= core.limits.stoneArea ? RACE_STONES : 0;
}

function raceControls(session: Session, { game }: GameMode): Controls {
  const say = translator(currentLanguage());
  const { stones } = session.view;
  const isOver = game.mover === undefined;
  const isUnderWay = !isOver && game.turns.some(([player]) => !game.isComputer(player));
  const canSend = game.opponent === 'human' && game.last !== undefined;
  const deal = (): void => openDealt(session, dealRace(session.core), stones);
  const again = button(say('newRace'), deal, true, isOver ? 'primary' : '');
  const rules = choices(
    say('rules'),
    ['stones', 'plain'] as const,
    stones ? 'stones' : 'plain',
    (one) => say(`rules.${one}`),
    (one) => session.show({ stones: one === 'stones' ? stones || RACE_STONES : 0, moves: '' }),
  );
  // In mid-game it is out of the way of a slipping thumb.
  const [near, far] = isUnderWay ? ['', again] : [again, ''];
  return {
    actions: html`${canSend ? button(say('send'), () => send(session)) : ''}${near}`,
    more: [raceStones(session) > 0 && [say('rules'), rules], far].map((part) =>
      part ? html`<div class="more">${part}</div>` : '',
    ),
    note: copied?.view === session.view ? say(copied.worked ? 'copied' : 'copyFailed') : undefined,
  };
}

export function openNewBlock(session: Session, stones = session.view.stones || 1): void {
  const count = Math.min(stones, BLOCK_STONES.length);
  openDealt(session, dealBlock(session.core, count), count);
}

function blockControls(session: Session, { game }: GameMode): Controls {
  const say = translator(currentLanguage());
  const choose = (count: string): void => openNewBlock(session, Number(count));
  const counts = choices(say('count'), BLOCK_STONES, `${game.stonesEach}`, String, choose);
  return {
    actions: button(say('newPuzzle'), () => openNewBlock(session)),
    more: html`<div class="more">${say('count')}${counts}</div>`,
  };
}

/** None in another mode. */
export function stoneControls({ board, session }: PageState): Controls {
  const [race, block] = [board.modeIf('race'), board.modeIf('block')];
  return race ? raceControls(session, race) : block && blockControls(session, block);
}
