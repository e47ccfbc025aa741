// Keeps the texts for a reload. They belong to this browser tab, and go when it is closed.

/** Characters in one text. Browsers allow a few million for everything. */
export const LONGEST_KEPT = 1_000_000;

type Name = 'input' | 'mine' | 'format';

// Storage may be forbidden or full. The texts then last until the page is left.
export function recall(name: Name): string {
  try {
    return sessionStorage.getItem(`tiaoma.judge.${name}`) ?? '';
  } catch {
    return '';
  }
}

export function keep(name: Name, text: string): void {
  try {
    // Removed first, so that an older text never comes back in place of one that did not fit.
    sessionStorage.removeItem(`tiaoma.judge.${name}`);
    if (text.length <= LONGEST_KEPT) sessionStorage.setItem(`tiaoma.judge.${name}`, text);
  } catch {
    // See above.
  }
}
