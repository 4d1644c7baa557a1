import { detach } from '@/lib/core/detach';

const WORD = /[a-z0-9][\w.-]{0,120}[a-z0-9]/g;

/** The keys of JSON are left out: objects of one kind all have the same keys, and only values tell them apart. */
const JSON_KEY = /"\w{1,80}":/g;

const wordsOf = (text: string): string[] => text.replace(JSON_KEY, ' ').toLowerCase().match(WORD) ?? [];

/**
 * The words that a run's requests have used, by number. A response keeps only the numbers of the words that it
 * shares with them, so memory holds no bodies.
 */
export class Vocabulary {
  readonly #ids = new Map<string, number>();
  readonly #objects: number[] = [];
  readonly #lastObject: string[] = [];

  /** The word's number. A new word gets the next. */
  idFor(word: string): number {
    let id = this.#ids.get(word);
    if (id === undefined) this.#ids.set(detach(word), (id = this.#ids.size));
    return id;
  }

  idsFor(text: string): number[] {
    return [...new Set(wordsOf(text))].map((word) => this.idFor(word));
  }

  /** Notes that a request about `object` used these words. */
  noteUse(ids: number[], object: string): void {
    for (const id of ids) {
      if (this.#lastObject[id] !== object) this.#objects[id] = (this.#objects[id] ?? 0) + 1;
      this.#lastObject[id] = object;
    }
  }

  idOf(word: string | null): number {
    return word === null ? -1 : (this.#ids.get(word) ?? -1);
  }

  knownIn(text: string): number[] {
    const known = new Set<number>();
    for (const word of wordsOf(text)) known.add(this.#ids.get(word) ?? -1);
    known.delete(-1);
    return [...known];
  }

  /** 1 for a word that is used about one object alone, near 0 for one that is used about many. */
  rarity(id: number): number {
    return 1 / (this.#objects[id] ?? Infinity);
  }
}
