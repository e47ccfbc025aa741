// The element's words, and the sentences that every view of an answer shares.
import type { Race } from '../engine/core.ts';
import { inWords, type Language } from '../engine/messages.ts';
import type { Reason } from '../engine/types.ts';
import { words } from '../engine/words.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';

export const sayIn = words(en, zh);

/** A start's name, or the goal's for the token after the last start. */
export function tokenName(language: Language, token: number, starts: number): string {
  const say = sayIn(language);
  if (token === starts) return say('goal');
  if (starts === 1) return say('only');
  return token < 2 ? say(token === 0 ? 'black' : 'white') : say('numbered', token + 1);
}

export function reasonText(language: Language, reason: Reason): string {
  return inWords({ key: `reason.${reason}`, facts: [] }, language);
}

function winnerText(language: Language, { results, winners }: Race): string {
  const say = sayIn(language);
  const names = winners.map((i) => tokenName(language, i, results.length)).join(say('comma'));
  return winners.length === 0 ? say('nobody') : say(winners.length === 1 ? 'wins' : 'tie', names);
}

/** The answer in parts: one for each start, then the winner or the reason for having no route. */
export function answerParts(language: Language, race: Race): string[] {
  const say = sayIn(language);
  const { results } = race;
  const [only] = results;
  if (results.length === 1) {
    return only?.reason
      ? [say('unreachable'), reasonText(language, only.reason)]
      : [say('moves', only?.steps)];
  }
  const counts = results.map(({ steps }, i) =>
    say(
      'result',
      tokenName(language, i, results.length),
      steps === null ? say('noRoute') : say('moves', steps),
    ),
  );
  return [...counts, winnerText(language, race)];
}

export function answerText(language: Language, race: Race): string {
  return answerParts(language, race).join(race.results.length === 1 ? ' ' : sayIn(language)('stop'));
}
