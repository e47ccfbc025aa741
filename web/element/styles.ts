const sheets = new Map<string, CSSStyleSheet>();

/** A strict content security policy blocks <style>, but not a constructed sheet. */
export function adoptStyles(root: ShadowRoot | Document, text: string): void {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
