const GRAM = 4;
const LOWER_CASE = 0x20202020;
const encoder = new TextEncoder();
let buffer = new Uint8Array(0);

/** One byte for each UTF-16 unit of `text`, so that offsets agree. Valid until the next call. */
export function bytesOf(text: string): DataView {
  const size = text.length + GRAM;
  const bytes = size > buffer.length ? new Uint8Array(size * 1.25) : buffer;
  if (size < 2 ** 22) buffer = bytes;
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read !== text.length || written !== read) encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '?'), bytes);
  bytes.fill(0, text.length, size);
  return new DataView(bytes.buffer, 0, size);
}

/** As `bytesOf`, but in memory of its own, for a search that runs in the middle of another. */
export const ownBytesOf = (text: string): DataView =>
  new DataView(encoder.encode(text.replace(/[\x80-\uffff]/g, '?') + '\0'.repeat(GRAM)).buffer);

/** Hashes a gram, which is a run of four bytes, to one of a million places in the filter, so that few share a place. */
const slot = (gram: number): number => Math.imul(gram, 0x9e3779b1) >>> 12;

function gramOf(word: string, at: number): number {
  let gram = 0;
  for (let index = GRAM - 1; index >= 0; index -= 1) {
    const code = word.charCodeAt(at + index);
    gram = (gram << 8) | (code > 0x7f ? 0x3f : code);
  }
  return gram | LOWER_CASE;
}

// The two hot loops stand alone, so that they compile to tight code. `slot` and LOWER_CASE are written
// out in them: bundled, they are variables, which a loop would load each time.

/** Passes over text in which no gram at a second offset is in the filter. Every other gram is put together, not loaded. */
function skipByWords(bytes: DataView, filter: Uint8Array, from: number): number {
  const last = bytes.byteLength - 3 * GRAM;
  if (from > last) return from;
  const mark = (gram: number): number => filter[Math.imul(gram, 0x9e3779b1) >>> 12] as number;
  let at = from;
  for (let first = bytes.getInt32(at, true) | 0x20202020; at <= last; at += 8) {
    const second = bytes.getInt32(at + 4, true) | 0x20202020;
    const third = bytes.getInt32(at + 8, true) | 0x20202020;
    const between = mark((first >>> 16) | (second << 16)) | mark((second >>> 16) | (third << 16));
    if ((mark(first) | mark(second) | between) !== 0) break;
    first = third;
  }
  return at;
}

/** The next offset whose gram is in the filter, or -1. */
function nextMarked(bytes: DataView, filter: Uint8Array, from: number, stride: number): number {
  for (let at = from, last = bytes.byteLength - GRAM; at <= last; at += stride)
    if (filter[Math.imul(bytes.getInt32(at, true) | 0x20202020, 0x9e3779b1) >>> 12] !== 0) return at;
  return -1;
}

/**
 * Finds where any of many words may be, ignoring case, several times faster than a regular expression does.
 * It reads four bytes at every `stride`-th offset, so a word is filed under its first `stride` runs of four.
 * The caller confirms each hit.
 */
export class Needles<Tag> {
  private readonly filter = new Uint8Array(2 ** 20);
  private readonly entries = new Map<number, { tag: Tag; offset: number }[]>();

  constructor(private readonly stride: number) {}

  add(word: string, tag: Tag): void {
    const first = word.length < GRAM + this.stride - 1 ? -1 : 0;
    for (let offset = first; offset < first + this.stride; offset += 1) {
      if (offset >= 0 && offset + GRAM <= word.length) this.file(gramOf(word, offset), tag, offset);
      // A run that sticks out of a short word is filed with every character that could complete it.
      else
        for (let code = 0x20; code < 0x80; code += code === 0x3f ? 0x21 : 1) {
          const any = String.fromCharCode(code);
          this.file(gramOf(any + word + any, offset + 1), tag, offset);
        }
    }
  }

  /** How many words a hit on `word` would have to be checked against. */
  crowding(word: string): number {
    const sizes = Array.from({ length: this.stride }, (_, at) => this.entries.get(gramOf(word, at))?.length ?? 0);
    return Math.max(...sizes);
  }

  search(bytes: DataView, onHit: (tag: Tag, at: number) => void): void {
    for (let at = this.next(bytes, 0); at >= 0; at = this.next(bytes, at + this.stride)) {
      const entries = this.entries.get(bytes.getInt32(at, true) | LOWER_CASE);
      if (entries) for (const { tag, offset } of entries) if (at >= offset) onHit(tag, at - offset);
    }
  }

  private next(bytes: DataView, from: number): number {
    const { filter, stride } = this;
    return nextMarked(bytes, filter, stride === 2 ? skipByWords(bytes, filter, from) : from, stride);
  }

  private file(gram: number, tag: Tag, offset: number): void {
    this.filter[slot(gram)] = 1;
    const entries = this.entries.get(gram);
    if (entries) entries.push({ tag, offset });
    else this.entries.set(gram, [{ tag, offset }]);
  }
}
