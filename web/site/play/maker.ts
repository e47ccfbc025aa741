// "Make your own": Explore's board and tools, with a caption for the question and a verdict for the answer.
import { html, type TemplateResult } from 'lit-html';
import { button, choices, ICONS, iconButton } from '../../element/controls.ts';
import { DEFAULT_VIEW, withoutDefaults } from '../../state/defaults.ts';
import { ask, suitedTo } from '../../state/questions.ts';
import type { Session } from '../../state/session.ts';
import { goalOf } from '../../wasm/points.ts';
import { problemText } from '../../wasm/problems.ts';
import type { PuzzleData, View } from '../../wasm/types.ts';
import type { Page } from '../shell/page.ts';
import { checkbox, fieldError, textField } from '../ui/fields.ts';
import { playTranslator } from './context.ts';
import { draftRules, tryDraft } from './navigation.ts';
import { gatherButtons } from './set-draft.ts';
import { shelf } from './sets/set.ts';
import { BLOCK_STONES } from './stones/deals.ts';

/** What takes the place of Explore's own parts. */
export interface MakerParts {
  question: TemplateResult;
  answer: TemplateResult;
  about: TemplateResult;
  tools: unknown;
}

/** What the maker says of its puzzle. */
interface Appraisal {
  large: string;
  small?: string;
  isPlayable?: boolean;
  /** Only a route has any. */
  traps?: number;
}

function appraiseRoute({ session, language }: Page, steps: number): Appraisal {
  const say = playTranslator(language);
  const { queries, start, puzzle } = session;
  const routes = queries.ask('solutions', 'count', puzzle.board, start, puzzle.goals).value;
  const rating = queries.ask('rating', 'rating', puzzle.board, start, goalOf(puzzle)).value;
  if (routes === undefined || !rating) return { large: '…', isPlayable: true };
  const small = routes > 99n ? say('manySolutions') : routes > 1n ? say('solutions', routes) : say('unique');
  return { large: say('rated', steps, say(rating.difficulty)), small, isPlayable: true, traps: rating.traps };
}

function appraiseBlock(page: Page, steps: number): Appraisal {
  const { queries, start, puzzle } = page.session;
  const say = playTranslator(page.language);
  const { stones } = draftRules(page);
  const { value, problem } = queries.ask('par', 'bestBlock', puzzle.board, [start], goalOf(puzzle), stones);
  if (!value)
    return problem
      ? { large: page.say('noneFound'), small: problemText(problem, page.language) }
      : { large: '…' };
  if (value.steps === steps) return { large: say('unsolvable'), small: say('unblockable') };
  return { large: say('blocked', steps, value.steps), isPlayable: true };
}

/** For the questions whose count of moves says it all. */
function appraiseCount({ language }: Page, steps: number): Appraisal {
  return { large: playTranslator(language)('counted', steps), isPlayable: true };
}

const KINDS = { route: appraiseRoute, collect: appraiseCount, tour: appraiseCount, block: appraiseBlock };
type Kind = keyof typeof KINDS;

function kindOf(page: Page): Kind {
  return draftRules(page).stones ? 'block' : (page.session.puzzle.question as Kind);
}

/** It does not say why there is no solution, since Explore's note beside it does. */
function appraise(page: Page): Appraisal {
  const { outcome } = page.session;
  if (!outcome) return { large: '…' };
  if (outcome.steps) return KINDS[kindOf(page)](page, outcome.steps);
  if (outcome.reason === 'tour-unknown') return { large: page.say('noneFound') };
  return { large: playTranslator(page.language)(outcome.steps === null ? 'unsolvable' : 'noTrip') };
}

/** A tour drops every flag, and a route all but one. The undo history still has them, if only the kind has changed since. */
function withDroppedFlags({ puzzle, past }: Session): PuzzleData {
  let [fullest, later] = [puzzle, puzzle];
  for (const { puzzle: earlier } of [...past].reverse()) {
    const isOtherKind = earlier.question !== later.question || earlier.closed !== later.closed;
    if (earlier.board !== later.board || !isOtherKind) break;
    if (earlier.goals.length > fullest.goals.length) fullest = earlier;
    later = earlier;
  }
  return fullest;
}

function chooseKind({ site, session }: Page, kind: Kind): void {
  const question = kind === 'block' ? 'route' : kind;
  const isSame = question === session.puzzle.question;
  const asked = isSame ? session.puzzle : ask(session.core, withDroppedFlags(session), question);
  session.edit(typeof asked === 'string' ? asked : suitedTo(session.core, asked, 'play'));
  shelf.update(({ stones }) => ({ stones: kind === 'block' ? stones || 1 : 0 }));
  site.changed();
}

/** The kind of puzzle, and the options that it has. */
function rulesPanel(page: Page): TemplateResult {
  const { site, session, language } = page;
  const say = playTranslator(language);
  const { puzzle, view } = session;
  const kind = kindOf(page);
  const setStones = (count: string): void => {
    shelf.update(() => ({ stones: Number(count) }));
    site.changed();
  };
  const options =
    kind === 'block'
      ? html`${say('stones')}${choices(say('stones'), BLOCK_STONES, `${shelf.state.stones}`, String, setStones)}`
      : checkbox(say('noDots'), view.dots === 'off', (isOff) => session.show({ dots: isOff ? 'off' : 'on' }));
  const closed =
    kind === 'tour' &&
    checkbox(say('closed'), puzzle.closed, (isOn) => session.edit({ ...puzzle, closed: isOn }));
  return html`${choices(
    say('kind'),
    Object.keys(KINDS) as Kind[],
    kind,
    (one) => say(`kind.${one}`),
    (one) => chooseKind(page, one),
  )}
    <div class="rule-options">${options}${closed || ''}</div>`;
}

/** What a player of the puzzle is shown. It has no marks, since those may give the answer away. */
function playerView(page: Page): View {
  const { coords, look, caption, dots, faces } = page.session.view;
  return withoutDefaults({ ...DEFAULT_VIEW, coords, look, caption, dots, faces, ...draftRules(page) });
}

function captionField(page: Page): TemplateResult {
  const { session, language } = page;
  const commit = (text: string): undefined => {
    session.mark({ caption: '', ...session.core.readAttribute('caption', text) });
  };
  return html`<div class="caption-field"><label for="caption">${playTranslator(language)('caption')}</label>
    ${textField(page, { id: 'caption', value: session.view.caption, commit })}${fieldError(page, 'caption')}</div>`;
}

export function makerParts(page: Page, send: () => void): MakerParts {
  const say = playTranslator(page.language);
  const kind = kindOf(page);
  const { large, small, isPlayable = false, traps = 0 } = appraise(page);
  return {
    question: html`${iconButton(ICONS.back, say('toWays'), () => page.site.returnTo({ name: 'ways' }))}${captionField(page)}`,
    answer: html`<p class="verdict" role="status"><b>${large}</b> ${small && html`<small>${small}</small>`}</p>
      <div class="fill">${button(say('try'), () => tryDraft(page), isPlayable)}${button(say('send'), send, isPlayable, 'primary')}</div>`,
    about: html`<p class="hint">${say(`make.how.${kind}`, traps)}</p>
      <div class="rules">${rulesPanel(page)}${gatherButtons(page, isPlayable ? playerView(page) : undefined)}</div>`,
    tools: page.board
      .modeIf('explore')
      ?.tools(kind === 'collect' ? ['move', 'obstacle', 'flag', 'erase'] : ['move', 'obstacle', 'erase']),
  };
}
