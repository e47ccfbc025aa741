import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ICONS, iconButton } from '../../element/icons.ts';
import { gapIn } from '../../engine/words.ts';
import { button } from '../fields.ts';
import { readBytes } from '../files.ts';
import { type Page, sayIn as saySite } from '../page.ts';
import type { Desk, Side } from './desk.ts';
import type { Scope } from './scope.ts';
import { BLANK, offsetOf, partAround, type Sheet, sheetOf, sheetOfFile, withPlainBreaks } from './sheet.ts';
import { LONGEST_KEPT } from './store.ts';

/** Scrolls by arithmetic, since selecting does not scroll in every browser. Lines do not wrap. */
function scrollToSelection(field: HTMLTextAreaElement): void {
  const lines = field.value.slice(0, field.selectionStart).split('\n');
  const { lineHeight, font } = getComputedStyle(field);
  const ruler = Object.assign(document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D, {
    font,
  });
  field.scrollTop = lines.length * Number.parseFloat(lineHeight) - field.clientHeight / 2;
  field.scrollLeft = ruler.measureText(lines.at(-1) ?? '').width - field.clientWidth / 2;
}

/** The field for one of the reader's two texts, which also takes files and texts too long to lay out. */
export class TextBox {
  private readonly id: string;
  private part = { of: BLANK, start: 0, shown: '' };
  /** Counts what was given, so that a slow file cannot overwrite what came after it. */
  private given = 0;

  constructor(
    private readonly desk: Desk,
    private readonly side: Side,
  ) {
    this.id = `judge-${side}`;
  }

  private get sheet(): Sheet {
    return this.desk.sheets[this.side];
  }

  private get field(): HTMLTextAreaElement {
    return document.getElementById(this.id) as HTMLTextAreaElement;
  }

  async receive(page: Page, given: File | string): Promise<void> {
    const turn = ++this.given;
    if (typeof given === 'string') return this.desk.replace(this.side, sheetOf(given));
    const bytes = await readBytes(page, given);
    if (turn !== this.given) return;
    if (bytes) return this.desk.replace(this.side, sheetOfFile(bytes, given.name));
    page.notify((language) =>
      saySite(language)('openFailed', `“${given.name}”`, saySite(language)('unreadable')),
    );
  }

  /** Selects the word at a place. In a long text, the part around it is shown first. */
  pointAt(line: number, column: number): void {
    const { field, sheet } = this;
    const offset = offsetOf(sheet.text, line, column);
    const { start, shown } = this.cut(offset);
    const from = withPlainBreaks(sheet.text.slice(start, offset)).length;
    const word = /^[^\s,，、()（）]*/.exec(shown.slice(from))?.[0] ?? '';
    if (field.value !== shown) field.value = shown;
    field.setSelectionRange(from, from + word.length);
    field.focus();
    scrollToSelection(field);
  }

  template(
    scope: Scope,
    title: string,
    more: { button?: unknown; below?: unknown; isBad?: boolean },
  ): TemplateResult {
    const { page, say } = scope;
    const { id, side, sheet } = this;
    const { shown } = this.part.of === sheet ? this.part : this.cut(0);
    const drop = (event: DragEvent): void => this.take(page, event, event.dataTransfer);
    const paste = (event: ClipboardEvent): void => this.take(page, event, event.clipboardData);
    const type = (): void => {
      this.given += 1;
      this.desk.edit(side, sheetOf(this.field.value));
    };
    return html`<section class=${side} @drop=${drop} @paste=${paste}>
      <div class="heading"><h2 id="${id}-title">${title}</h2>${more.button}${this.tools(scope)}</div>
      <textarea id=${id} aria-label=${say(side)} aria-describedby="${id}-notes" aria-invalid=${!!more.isBad}
        placeholder=${say(`${side}.hint`)} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
        ?readonly=${this.sheet.isLong} .value=${live(shown)} @input=${type}></textarea>
      <div id="${id}-notes" class="notes">${this.note(scope)}${more.below}</div>
    </section>`;
  }

  private cut(offset: number): { start: number; shown: string } {
    const { sheet } = this;
    const { start, end } = partAround(sheet, offset);
    this.part = { of: sheet, start, shown: withPlainBreaks(sheet.text.slice(start, end)) };
    return this.part;
  }

  /** A short text that lands in the field is left to the browser, which can also undo it. */
  private take(page: Page, event: Event, data: DataTransfer | null): void {
    const { field } = this;
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain') ?? '';
    const goesIn = event.target === field && !this.sheet.isLong;
    if (!file && (!text || (goesIn && !sheetOf(text).isLong))) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = field;
    const isInserted = goesIn && event.type === 'paste';
    this.receive(
      page,
      file ?? (isInserted ? value.slice(0, selectionStart) + text + value.slice(selectionEnd) : text),
    );
  }

  private tools({ page, say }: Scope): TemplateResult {
    const { desk, side, id } = this;
    const chosen = async ({ target }: Event): Promise<void> => {
      const picker = target as HTMLInputElement;
      if (picker.files?.[0]) await this.receive(page, picker.files[0]);
      picker.value = '';
    };
    return html`${button(page.say('open'), () => document.getElementById(`${id}-file`)?.click())}
      <input id="${id}-file" type="file" hidden @change=${chosen} />
      ${iconButton(ICONS.undo, say(`${side}.restore`), () => desk.restore(side), !!desk.earlier[side])}
      ${iconButton(ICONS.close, say(`${side}.clear`), () => this.receive(page, ''), this.sheet.text !== '')}`;
  }

  private note({ say, page }: Scope): TemplateResult | undefined {
    const { name, text } = this.sheet;
    const parts = [
      name && say('fromFile', name),
      this.sheet.isLong && say('long', text.length.toLocaleString('en')),
      text.length > LONGEST_KEPT && say('notKept'),
    ].filter(Boolean);
    return parts.length > 0 ? html`<p class="hint">${parts.join(gapIn(page.language))}</p>` : undefined;
  }
}
