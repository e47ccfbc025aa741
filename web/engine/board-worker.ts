// The worker's side of remote.ts.
import { loadBoardCore } from './board-core.ts';
import { answer, type Question } from './questions.ts';
import type { MaskedBoard } from './raw.ts';
import { RESTARTING } from './reviving.ts';

/** A message leaves the board out when it is the one sent last, which is then still prepared. */
export type Request = Omit<Question, 'board'> & { board?: MaskedBoard };

/** Tables are handed over, since copying one in would hold up the page. */
function buffersIn(value: unknown): Transferable[] {
  const parts: unknown[] = value?.constructor === Object ? Object.values(value) : [value];
  return parts.flatMap((part) => (ArrayBuffer.isView(part) ? part.buffer : []));
}

export function serveQuestions(): void {
  let board: MaskedBoard;
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    board = data.board ?? board;
    const question = { ...data, board };
    // reportError raises the worker's error event, which a rejected promise would not.
    loadBoardCore()
      .then((core) => {
        const reply = answer(core, question);
        // The page answers a trap by replacing the whole worker.
        if (reply.problem?.key === RESTARTING) throw new Error(RESTARTING);
        self.postMessage(reply, { transfer: buffersIn(reply.value) });
      })
      .catch(reportError);
  };
}
