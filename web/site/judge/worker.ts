// The entry point of the judge's worker on the hosted site.
import { serveJobs } from './serve.ts';

serveJobs();
