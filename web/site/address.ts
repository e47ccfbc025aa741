// Keeps the puzzle in the address bar.
import { problemOf } from '../engine/problems.ts';
import type { Session } from '../state/session.ts';
import { withoutDefaults } from '../state/view.ts';

/** Past this, chat apps and servers cut an address. */
export const LONGEST_LINK = 8000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** The link that this history entry holds: in the address, or beside it if it is too long. */
export function linkInAddress(): string {
  return location.hash.slice(1) || (history.state?.link ?? '');
}

function write(link: string): void {
  clearTimeout(retry);
  if (link === linkInAddress()) return;
  const page = location.href.replace(/#.*/, '');
  try {
    if (link.length > LONGEST_LINK) history.replaceState({ link }, '', page);
    else history.replaceState(null, '', `${page}#${link}`);
  } catch {
    // Safari throws where other browsers ignore a flood of changes. Both are caught up with below.
  }
  if (link !== linkInAddress()) retry = setTimeout(write, 1000, link);
}

/** Never adds a history entry, and waits for a drag to end. */
export function saveInAddress(session: Session): void {
  if (session.inGesture) return;
  const { board, starts, goal } = session.puzzle;
  const { value } = session.oracle.ask('link', 'link', board, starts, goal, withoutDefaults(session.view));
  if (value) write(value);
}

/** Call it when the address is about to be read, so that a pending write cannot replace it. */
export function stopSaving(): void {
  clearTimeout(retry);
}

/** Returns false for a bad link. No link at all leaves the board as it is. */
export function openLink(session: Session, link: string): boolean {
  try {
    if (link) session.open(session.core.fromLink(link));
    session.changed();
    return true;
  } catch (error) {
    problemOf(error);
    return false;
  }
}
