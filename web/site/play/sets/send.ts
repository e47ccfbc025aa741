// Opens the dialogs that send a set, or a player's results. Their code is fetched when it is first wanted.
import { lazy } from '../../shell/lazy.ts';
import type { Page } from '../../shell/page.ts';
import { openDialog } from '../../ui/dialog/open.ts';
import type { PlayedLink, PuzzleSet } from './set.ts';

const dialogs = lazy(() => import('./send-dialog.ts'));

export function sendSet(page: Page, set: PuzzleSet): void {
  openDialog(page, dialogs, ({ SetDialog }) => new SetDialog(page, set).draw());
}

export function sendResults(page: Page, set: PuzzleSet, playedLink: PlayedLink): void {
  openDialog(page, dialogs, ({ ResultsDialog }) => new ResultsDialog(page, set, playedLink).draw());
}
