// Words are cut here and not by the database, so that SQLite and PostgreSQL find the same things.

import { MARKER } from '@/lib/core/redact/marker';

/** Scripts that are written without spaces: each character is a word, and a word of theirs is a phrase. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,64}`, 'gu');
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;

export type Word = { text: string; start: number; end: number };

export const fold = (word: string): string =>
  /^\w*$/.test(word)
    ? word.toLowerCase()
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '');

const withoutMarkers = (text: string): string => text.replace(MARKER, (marker) => ' '.repeat(marker.length));

/** Runs of letters and digits, in lower case and without accents. `run.operations.get` is three words. */
export function findWords(text: string): Word[] {
  return [...withoutMarkers(text).matchAll(WORD)]
    .map(({ 0: word, index }) => ({ text: fold(word), start: index, end: index + word.length }))
    .filter((word) => word.text);
}

const writtenWords = (text: string): string[] => withoutMarkers(text).match(WORD) ?? [];

/** As `findWords`, without their places. */
export const words = (text: string): string[] => writtenWords(text).map(fold).filter(Boolean);

/** The parts of each word such as `RoleAssignmentExists`. */
export function humps(text: string): string[] {
  return [...new Set(writtenWords(text))]
    .filter((word) => HUMP.test(word))
    .flatMap((word) => word.split(HUMP).map(fold))
    .filter(Boolean);
}

/** Takes off the commonest English endings: delete, deletes, deleted and deleting are one word. */
export function stem(word: string): string {
  // Every ending below ends in one of these four letters.
  if (!/^[a-z]{3,}[degs]$/.test(word)) return word;
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=[a-z]{3})(?:ing|(?<!e)ed)$/, '')
    .replace(/(?<=[a-z]{3})e$/, '');
}
