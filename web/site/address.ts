// Keeps the puzzle in the address bar.
import { withoutDefaults } from '../state/defaults.ts';
import type { Session } from '../state/session.ts';
import { problemOf } from '../wasm/problems.ts';

/** Past this, chat apps and servers cut an address. */
export const LONGEST_LINK = 8000;

let retry: ReturnType<typeof setTimeout> | undefined;
/** The address as this page last read or wrote it. Any other is the reader's, and is about to be opened. */
let known = '';

/** The link that this history entry holds: in the address, or beside it if it is too long. */
export function readAddress(): string {
  clearTimeout(retry);
  known = location.hash;
  return location.hash.slice(1) || (history.state?.link ?? '');
}

function write(link: string): void {
  const isLong = link.length > LONGEST_LINK;
  const hash = isLong ? '' : `#${link}`;
  const isWritten = (): boolean => location.hash === hash && (!isLong || history.state?.link === link);
  clearTimeout(retry);
  if (isWritten() || location.hash !== known) return;
  try {
    history.replaceState(isLong ? { link } : null, '', location.href.replace(/#.*/, '') + hash);
  } catch {
    // Safari throws where other browsers ignore a flood of changes. Both are caught up with below.
  }
  known = location.hash;
  if (!isWritten()) retry = setTimeout(write, 1000, link);
}

/** Never adds a history entry, and waits for a drag to end. */
export function saveInAddress(session: Session): void {
  if (session.inGesture) return;
  const { board, starts, goal } = session.puzzle;
  const { value } = session.queries.ask('link', 'link', board, starts, goal, withoutDefaults(session.view));
  if (value) write(value);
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
