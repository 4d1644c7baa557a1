import { timestampSuffixAt } from '../lines/fields';
import { isCutPiece } from '../lines/line-reader';
import type { LogLine } from '../lines/log-line';
import { initial } from '../text';
import type { DumpFormat } from './format';
import { HEADER_LINE, REQUEST_LINE, STATUS_LINE } from './wire';

const REQUEST_HEADER = /^(?:Host|User-Agent|Accept|Authorization|X-Goog-(?:Api-Client|User-Project))/;
const BANNER = /^---\[(?: (REQUEST|RESPONSE))?/;
const MOST_HEADERS = 100;
const EITHER_HEADER = /^Content-(?:Type|Length)/;

/** A dump whose lines are still arriving. */
export class Draft {
  readonly lines: string[];
  endLine: number;
  /** Whether its later lines have their own prefixes. Its second line decides. */
  prefixed: boolean | null = null;
  #isInsideCutLine = false;

  constructor(
    readonly format: DumpFormat,
    readonly head: LogLine,
    readonly logger: string | null,
    readonly time: number | null,
    readonly readFrom: number | undefined,
  ) {
    this.lines = [head.text];
    this.endLine = head.number;
  }

  add(text: string, number: number): void {
    if (this.#isInsideCutLine) this.lines[this.lines.length - 1] += text;
    else this.lines.push(text);
    this.#isInsideCutLine = this.prefixed === true && isCutPiece(text);
    this.endLine = number;
  }

  /** A quick test for the commonest line: a header or part of the body, in a dump whose lines all have a prefix. */
  plainlyContinuesWith({ text, beginsMessage, fields }: LogLine): boolean {
    if (beginsMessage || !this.prefixed || !this.format.closes || (fields && 'timestamp' in fields)) return false;
    const first = initial(text);
    return first !== '-' && first !== '=' && (first === ' ' || timestampSuffixAt(text) < 0);
  }

  /** Whether `text` is the banner or first HTTP line that this dump still lacks. */
  awaitsStart(text: string): boolean {
    if (this.lines.length > 4 || this.#startAt() >= 0) return false;
    const heading = this.lines.join(' ');
    const banner = BANNER.exec(text);
    if (banner && heading.includes('---[')) return false;
    if (/response/i.test(heading)) return banner ? banner[1] === 'RESPONSE' : STATUS_LINE.test(text);
    return banner ? banner[1] === 'REQUEST' : REQUEST_LINE.test(text);
  }

  /**
   * Whether `text` could be this dump's next line. Aliases of one provider share a logger name, so their dumps can
   * interleave, and only the grammar tells the lines apart.
   */
  couldTake(text: string): boolean {
    const start = this.#startAt();
    if (start < 0) return false;
    const blank = this.lines.slice(0, MOST_HEADERS).indexOf('', start);
    if (blank < 0 && this.lines.length >= MOST_HEADERS) return false;
    if (blank < 0) return text === '' ? this.lines.length > start + 1 : this.#couldTakeHeader(text, start);
    if (HEADER_LINE.test(text)) return false;
    const last = this.lines.at(-1) ?? '';
    const insideJson = this.lines.length > blank + 1 && /^[{[]$|^ /.test(last);
    if (/^[ }\]]/.test(text)) return insideJson;
    if (this.format.closes?.test(text)) return !insideJson && this.lines.length > blank + 1;
    return text === ''
      ? !insideJson && (last !== '' || this.lines.length === blank + 1)
      : this.lines.length === blank + 1;
  }

  #couldTakeHeader(text: string, start: number): boolean {
    if (!HEADER_LINE.test(text)) return false;
    const name = text.slice(0, text.indexOf(':') + 1);
    const repeated = this.lines.some((line) => (name === 'Vary:' ? line === text : line.startsWith(name)));
    if (repeated) return false;
    return EITHER_HEADER.test(text) || REQUEST_HEADER.test(text) === REQUEST_LINE.test(this.lines[start] ?? '');
  }

  #startAt(): number {
    return this.lines.slice(0, 5).findIndex((line) => REQUEST_LINE.test(line) || STATUS_LINE.test(line));
  }
}
