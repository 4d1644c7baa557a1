import { type Limits, pastLimit } from '@/lib/core/limits';
import { Damage } from './damage';
import type { HttpMessage } from './dumps/late-bodies';
import { readStretch } from './dumps/stretch';
import { endOfListing, isChatter, isToleratedProblems, tellsTimeInstead } from './lines/chatter';
import type { MessageContent, ParsedLog } from './model';
import type { RunObserver } from './observer';
import { conclude } from './runs/conclude';
import { Streams } from './runs/streams';

/** `side` tells apart a request and a response that were logged as one entry. */
export type ContentListener = (line: number, content: MessageContent, side: 'request' | 'response') => void;

/** Reads a log in one pass. Memory holds summaries, and never more than the few bodies that are being read. */
export class LogParser {
  readonly #log: ParsedLog = {
    lineCount: 0,
    recognised: false,
    runs: [],
    exchanges: [],
    calls: [],
    resources: [],
    errors: [],
    remarks: [],
    unreadable: [],
  };
  readonly #damage = new Damage();
  readonly #streams: Streams;
  readonly #counts = { request: 0, response: 0 };

  constructor(limits: Limits, onContent?: ContentListener, observe?: () => RunObserver) {
    const onMessage = ({ side, line, headers, body }: HttpMessage): void => {
      this.#counts[side] += 1;
      if (this.#counts[side] > limits.calls) throw pastLimit('calls', limits);
      onContent?.(line, { headers, body }, side);
    };
    this.#streams = new Streams({ damage: this.#damage, limits, onMessage, observe }, (run) =>
      conclude(run, this.#log, this.#damage.mayHideRequests),
    );
  }

  /** `chunk` is whole lines. */
  write(chunk: string): void {
    for (let start = 0; start < chunk.length;) {
      start = this.#skipIdleLines(chunk, start);
      if (start < chunk.length) start = this.#readLine(chunk, start);
    }
  }

  /** Returns where the next line worth reading starts. Of many idle lines in a row only the last is read, for its time. */
  #skipIdleLines(chunk: string, from: number): number {
    let start = from;
    let skipped = 0;
    const end = endOfListing(chunk, start);
    if (end > start && isToleratedProblems(chunk, start))
      this.#streams.main.run.observer?.listing(chunk.slice(start, end), this.#log.lineCount + 1);
    for (; start < end; skipped += 1) start = chunk.indexOf('\n', start) + 1;
    if (this.#log.lineCount + skipped > 0 && isChatter(chunk, start)) {
      let next: number;
      for (; (next = chunk.indexOf('\n', start) + 1) > 0 && isChatter(chunk, next); skipped += 1) start = next;
      if (next > 0 && !this.#streams.main.run.errors.needsEveryLine && tellsTimeInstead(chunk, start, next)) {
        start = next;
        skipped += 1;
      }
    }
    this.#log.lineCount += skipped;
    return start;
  }

  /** Returns where the next unread line starts. */
  #readLine(chunk: string, start: number): number {
    const newline = chunk.indexOf('\n', start);
    const end = newline < 0 ? chunk.length : newline;
    const number = (this.#log.lineCount += 1);
    this.#streams.read(chunk.slice(start, end), number);
    const startsStretch = newline >= 0 && this.#streams.main.run.expectsStretchAfter(number);
    return (startsStretch ? readStretch(chunk, start, this.#continueDump) : end) + 1;
  }

  readonly #continueDump = (text: string): boolean => {
    const isTaken = this.#streams.main.run.continueDump(text, this.#log.lineCount + 1);
    if (isTaken) this.#log.lineCount += 1;
    return isTaken;
  };

  end(): ParsedLog {
    this.#streams.end();
    return { ...this.#log, recognised: this.#log.runs.length > 0, unreadable: this.#damage.list() };
  }
}
