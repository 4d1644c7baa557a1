import { detach } from '@/lib/core/detach';
import { milliseconds } from '@/lib/core/tflog/lines/console';

// aws_vpc.main: Creating...
const STARTED = /^\s{0,8}(\S.*?): (?:Creating|Modifying|Destroying|Reading)\.\.\./;
// aws_vpc.main: Still creating... [id=vpc-0a1b, 1m10s elapsed]
const STILL = /^\s{0,8}(\S.*?): Still \w+\.\.\. [[(](?:.*, )?([\dhms]+) elapsed[\])]$/;
// aws_vpc.main: Creation complete after 12s [id=vpc-0a1b]
const COMPLETE = /^\s{0,8}(\S.*?): \w+ complete after ([\dhms]+)/;
const LONGEST_LINE = 2000;

/** Times count from the run's first step. */
export type Span = { startLine: number; start: number; lastLine: number; last: number; isComplete: boolean };

/** Console output has no times, but its progress lines say how long each step has taken. That is a clock, to ten seconds. */
export class ConsoleClock {
  readonly spans = new Map<string, Span>();
  #now = 0;

  read(text: string, line: number): void {
    if (text.length > LONGEST_LINE || !text.includes(': ')) return;
    const started = STARTED.exec(text)?.[1];
    if (started) {
      const now = this.#now;
      this.spans.set(detach(started), { startLine: line, start: now, lastLine: line, last: now, isComplete: false });
      return;
    }
    const complete = COMPLETE.exec(text);
    const [, address = '', elapsed = ''] = complete ?? STILL.exec(text) ?? [];
    const span = this.spans.get(address);
    if (!span) return;
    Object.assign(span, { lastLine: line, last: span.start + milliseconds(elapsed), isComplete: complete !== null });
    this.#now = Math.max(this.#now, span.last);
  }
}
