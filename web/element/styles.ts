// Gives a shadow root or the page a style sheet, in a way that the browser and the page's policy allow.
type Root = ShadowRoot | Document;

const sheets = new Map<string, CSSStyleSheet>();
const adopted = new WeakMap<Root, Set<string>>();

/** A strict content security policy blocks <style>, but not a constructed sheet. */
// compat: called only where roots have adoptedStyleSheets
function addConstructedSheet(root: Root, text: string): void {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/**
 * Any policy lets a script edit a sheet that it let in. So this links one of the page's own a second time, and
 * replaces the rules of that copy.
 */
function addLinkedSheet(parent: ParentNode, text: string): void {
  const href = [...document.styleSheets].find((sheet) => sheet.href?.startsWith(`${location.origin}/`))?.href;
  if (!href) return;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, media: 'not all' });
  // It loads again whenever the element is moved.
  link.onload = () => {
    const sheet = link.sheet as CSSStyleSheet;
    while (sheet.cssRules.length > 0) sheet.deleteRule(0);
    sheet.insertRule(`@media all{${text}}`);
    sheet.media.mediaText = 'all';
  };
  parent.append(link);
}

/** For Safari before 16.4. */
function addStyleElement(root: Root, text: string): void {
  const parent = root === document ? document.head : root;
  const style = Object.assign(document.createElement('style'), { textContent: text });
  parent.append(style);
  if (!style.sheet) addLinkedSheet(parent, text);
}

/** Harmless to call again with the same text. The root must be in the page. */
export function adoptStyles(root: Root, text: string): void {
  const texts = adopted.get(root) ?? new Set();
  if (texts.has(text)) return;
  adopted.set(root, texts.add(text));
  ('adoptedStyleSheets' in root ? addConstructedSheet : addStyleElement)(root, text);
}
