// The worker's side of runner.ts.
import { Clerk } from './clerk.ts';
import type { Job, Report } from './jobs.ts';

export function serveJobs(): void {
  const clerk = new Clerk();
  const report = (news: Report): void => self.postMessage(news);
  self.onmessage = async ({ data }: MessageEvent<Job>) =>
    report({ outcome: await clerk.do(data, (progress) => progress && report({ progress })) });
}
