import css from './element.css?text';

let sheet: CSSStyleSheet | undefined;

/** A strict content security policy blocks <style>, but not a constructed sheet. */
export function adoptStyles(root: ShadowRoot): void {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  root.adoptedStyleSheets = [sheet];
}
