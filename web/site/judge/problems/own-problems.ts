// The problems that this reader has described or been sent, kept for another day. docs/formats.md has the format.

const KEY = 'tiaoma.problems';
const VERSION = 1;
const MOST_KEPT = 20;

/** Their descriptions, the latest first. The core has yet to check them. */
export function ownProblems(): string[] {
  try {
    const { version, descriptions } = JSON.parse(localStorage.getItem(KEY) ?? '');
    return version === VERSION ? descriptions.slice(0, MOST_KEPT).map(String) : [];
  } catch {
    return [];
  }
}

function keep(descriptions: string[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, descriptions }));
  } catch {
    // The problem's link still has all of it.
  }
}

export function addOwnProblem(description: string, replaced?: string): void {
  const others = ownProblems().filter((other) => other !== description && other !== replaced);
  keep([description, ...others].slice(0, MOST_KEPT));
}

export function removeOwnProblem(description: string): void {
  keep(ownProblems().filter((other) => other !== description));
}
