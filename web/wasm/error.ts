/** What every call throws for bad input. The engine works as before afterwards. */
export class TiaomaError extends Error {
  override readonly name = 'TiaomaError';
  /** Stable, and listed in the manual; the message may change. */
  readonly code: string;
  /** Where in a text, counted in characters from 1. */
  declare readonly line?: number;
  declare readonly column?: number;

  constructor(code: string, message: string, place?: { line?: number; column?: number }) {
    super(message);
    this.code = code;
    if (place?.line) Object.assign(this, { line: place.line, column: place.column });
  }
}
