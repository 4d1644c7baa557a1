import { once } from 'es-toolkit/function';
import { detach } from '@/lib/core/detach';
import type { Kind } from './marker';
import { Needles } from './needles';
import type { Finding, Scan } from './scan';
import { identityOf, spellingsOf } from './spellings';
import { isDistinctive } from './values';

const ANCHOR = 8;
const MAX_LENGTH = 16_384;
/** Bounds on memory, and on the work at each hit. */
const MAX_SPELLINGS = 20_000;
const MAX_CHARACTERS = 8_000_000;
const MAX_CROWDING = 16;

type Spelling = { text: string; anchor: string; anchorAt: number; kind: Kind; secret: string };

/** The secrets that a log has given away so far, to be removed also where nothing marks them. */
export class KnownSecrets {
  /** Most pasted errors have no secret, and so need not pay for the megabyte that this takes. */
  private readonly needles = once(() => new Needles<Spelling>(ANCHOR - 3));
  private readonly identities = new Set<number>();
  private spellings = 0;
  private characters = 0;

  learn({ kind, secret: found }: Pick<Finding, 'kind' | 'secret'>): void {
    if (found.length < ANCHOR || found.length > MAX_LENGTH) return;
    if (this.identities.size > MAX_SPELLINGS || this.spellings > MAX_SPELLINGS || this.characters > MAX_CHARACTERS)
      return;
    const identity = identityOf(found);
    if (this.identities.has(identity)) return;
    this.identities.add(identity);
    const secret = detach(found);
    for (const text of spellingsOf(secret)) {
      const anchorAt = text.includes('\n') || !isDistinctive(text) ? -1 : this.anchorOf(text);
      if (anchorAt < 0) continue;
      const anchor = text.slice(anchorAt, anchorAt + ANCHOR);
      this.needles().add(anchor, { text, anchor, anchorAt, kind, secret });
      this.spellings += 1;
      this.characters += text.length;
    }
  }

  get isEmpty(): boolean {
    return this.spellings === 0;
  }

  find(scan: Scan, bytes: DataView): void {
    this.needles().search(bytes, ({ text, anchor, anchorAt, kind, secret }, at) => {
      const start = at - anchorAt;
      if (start < 0 || !scan.text.startsWith(anchor, at) || !scan.text.startsWith(text, start)) return;
      const range = scan.keepingJsonValid({ start, end: start + text.length });
      if (range.end > range.start) scan.findings.push({ ...range, kind, secret, learn: false, origin: start });
    });
  }

  /**
   * Picks the few characters by which a secret is searched for. They come from near its end, because many tokens start
   * alike, and occur in it only once, because each hit costs a comparison.
   */
  private anchorOf(text: string): number {
    for (let at = text.length - ANCHOR, tries = 0; at >= 0 && tries < 16; at -= 3, tries += 1) {
      const anchor = text.slice(at, at + ANCHOR);
      if (text.indexOf(anchor) === at && this.needles().crowding(anchor) < MAX_CROWDING) return at;
    }
    return -1;
  }
}
