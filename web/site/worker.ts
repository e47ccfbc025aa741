// The entry point of the hosted site's worker.
import { serveQuestions } from '../engine/board-worker.ts';

serveQuestions();
