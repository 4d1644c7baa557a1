import type { Damage } from '../damage';
import type { Clock } from '../lines/clock';
import { parseFields, timestampSuffixAt } from '../lines/fields';
import { isFromOldCore, type LogLine } from '../lines/log-line';
import type { DumpRange } from '../model';
import { isConsoleLandmark } from '../lines/console';
import { initial } from '../text';
import { Draft } from './draft';
import type { DumpFormat, Part } from './format';
import { generic } from './generic';
import { formatOpenedBy } from './registry';
import { stainless } from './stainless';

export type Place = DumpRange & { time: number | null; logger: string | null };
export type Placed<Kind extends Part = Part> = Kind & Place;

/** A provider writes a dump in one go, so one that has had no new line for this many has lost its end. */
const QUIET_LINES = 400;
const MOST_OPEN = 8;
const LONGEST_LEAD = 2000;
/** Text that starts with neither a space nor a capitalised word, as the rest of a broken line does. */
const PIECE = /^(?![A-Z][a-z]+:? )\S/;

/** Gathers the lines of each HTTP dump, whichever way they reached the log, and hands them to its format. */
export class DumpReader {
  /** The dump that got a line most recently comes last. */
  #open: Draft[] = [];
  /** The dump that the last entry began, which unprefixed lines may continue. */
  #block: Draft | null = null;
  #lastLogger: string | null = null;
  /** The line just read, if it began a plugin's entry and held no text. */
  #emptyEntry: LogLine | null = null;

  constructor(
    private readonly emit: (part: Placed) => void,
    private readonly clock: Clock,
    private readonly damage: Damage,
  ) {}

  /** Returns whether the line belongs to a dump. */
  read(line: LogLine): boolean {
    if (line.stamp === null) return this.#readUnprefixed(line);
    const block = this.#block;
    if (block && (block.prefixed === false || block.format.structured)) this.#close(block, false);
    this.#block = null;
    this.#lastLogger = line.logger;
    this.#emptyEntry = line.text === '' && line.logger ? line : null;
    if (line.logger !== null) return this.#readPrefixed(line);
    return line.level !== 'trace' && this.#begin(formatOpenedBy(line.text), line);
  }

  /** The only open dump, if none of its lines lacks a prefix and a closing line is to come. */
  get plainDraft(): Draft | undefined {
    const only = this.#open.length === 1 ? this.#open[0] : undefined;
    return only?.format.closes && only.prefixed !== false ? only : undefined;
  }

  /** A short way for a line of a stretch: see `stretch.ts`. Returns false if the line needs `read`. */
  continuePlainly(text: string, number: number): boolean {
    const draft = this.plainDraft;
    if (!draft) return false;
    const isRuled = initial(text) === '-';
    if (!isRuled && draft.prefixed) {
      draft.add(text, number);
      return true;
    }
    const isBannerOrEnd = isRuled && (draft.format.closes?.test(text) || draft.awaitsStart(text));
    if (!isBannerOrEnd) return false;
    this.#block = null;
    draft.prefixed = true;
    this.#add(draft, { text, number });
    return true;
  }

  end(): void {
    for (const draft of [...this.#open]) this.#close(draft, false);
  }

  #readUnprefixed(line: LogLine): boolean {
    const empty = this.#emptyEntry;
    this.#emptyEntry = null;
    if (empty && !this.#block && stainless.opens.test(line.text)) this.#begin(stainless, empty);
    const draft = this.#block;
    if (!draft) {
      this.#noteStrayPiece(line);
      const opensGeneric =
        this.#lastLogger !== null && line.text.includes('HTTP/') && formatOpenedBy(line.text) === generic;
      return opensGeneric && this.#begin(generic, line);
    }
    if (isConsoleLandmark(line.text)) return false;
    draft.prefixed = false;
    this.#add(draft, line);
    return true;
  }

  /** Console output can fall between a dump's lines too, but it starts with a space or a sentence. */
  #noteStrayPiece({ text, number }: LogLine): void {
    const draft = this.#open.at(-1);
    if (!draft?.prefixed || draft.endLine !== number - 1 || !PIECE.test(text) || isConsoleLandmark(text)) return;
    this.damage.note(isFromOldCore(draft.logger) ? 'tornLine' : 'strayPiece', number);
  }

  #readPrefixed(line: LogLine): boolean {
    const only = this.#open.length === 1 ? this.#open[0] : undefined;
    if (only?.logger === line.logger && only.plainlyContinuesWith(line)) {
      only.add(line.text, line.number);
      return true;
    }
    if (this.#open.length === 0) return this.#begin(formatOpenedBy(line.text), line);
    const drafts =
      only?.logger === line.logger ? this.#open : this.#open.filter(({ logger }) => logger === line.logger);
    const format = formatOpenedBy(line.text);
    if (drafts.length === 0) return this.#begin(format, line);

    const isOwnEntry =
      line.beginsMessage || (line.fields ? 'timestamp' in line.fields : timestampSuffixAt(line.text) >= 0);
    const taker = isOwnEntry ? undefined : this.#takerOf(line.text, format, drafts);
    if (taker) {
      taker.prefixed = true;
      this.#add(taker, line);
      return true;
    }
    for (const draft of [...drafts]) {
      if (!draft.format.closes || line.number - draft.endLine > QUIET_LINES) this.#close(draft, false);
    }
    return this.#begin(format, line);
  }

  #takerOf(text: string, opened: DumpFormat | null, drafts: Draft[]): Draft | undefined {
    if (opened)
      return (
        drafts.find((draft) => draft.awaitsStart(text)) ??
        (opened === generic && drafts.length === 1 && drafts[0]?.format.closes ? drafts[0] : undefined)
      );
    if (drafts.length === 1) return drafts[0];
    return drafts.findLast((draft) => draft.couldTake(text)) ?? drafts.at(-1);
  }

  #begin(format: DumpFormat | null, line: LogLine): boolean {
    if (!format) return false;
    const oldest = this.#open.length >= MOST_OPEN ? this.#open[0] : undefined;
    if (oldest) this.#close(oldest, false);
    const suffix = format.structured ? -1 : timestampSuffixAt(line.text);
    const head = suffix < 0 ? line : { ...line, text: line.text.slice(0, suffix) };
    const draft = new Draft(format, head, this.#lastLogger, this.clock.now, this.#leadFor(line));
    this.#open.push(draft);
    this.#block = draft;
    if (timestampSuffixAt(line.text) >= 0) this.#close(draft, true);
    return true;
  }

  /** A dump that begins amid others of the same logger can only be read back from where the first of them began. */
  #leadFor({ number, logger }: LogLine): number | undefined {
    const rivals = this.#open.filter((draft) => draft.logger === logger && number - draft.head.number < LONGEST_LEAD);
    if (rivals.length === 0) return undefined;
    const starts = rivals.map(({ readFrom = -Infinity, head }) =>
      number - readFrom < LONGEST_LEAD ? readFrom : head.number,
    );
    return Math.min(...starts);
  }

  #add(draft: Draft, { text, number }: Pick<LogLine, 'text' | 'number'>): void {
    const suffix = draft.prefixed ? -1 : timestampSuffixAt(text);
    const content = suffix < 0 || draft.format.structured ? text : text.slice(0, suffix);
    const closes = draft.format.closes?.test(content) ?? false;
    if (closes) draft.endLine = number;
    else draft.add(content, number);
    if (closes || suffix >= 0) this.#close(draft, true);
    else if (this.#open.at(-1) !== draft) this.#open = [...this.#open.filter((other) => other !== draft), draft];
  }

  #close(draft: Draft, sawEnd: boolean): void {
    this.#open = this.#open.filter((other) => other !== draft);
    if (this.#block === draft) this.#block = null;
    const { format, head, lines, logger, time, endLine, readFrom } = draft;
    const parts = format.read({
      lines,
      fields: () => head.fields ?? parseFields(lines.join('\n')),
      jsonFields: head.fields,
    });
    if (!parts) return this.damage.note('brokenDump', head.number);
    if (format.closes && !sawEnd) this.damage.note('unfinishedDump', head.number);
    const pairedInDump = parts.length > 1 ? { key: `line ${head.number}`, keyName: 'log entry' } : null;
    for (const part of parts)
      this.emit(Object.assign(part, { line: head.number, endLine, readFrom, time, logger }, pairedInDump));
  }
}
