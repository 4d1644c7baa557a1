import { escapeRegExp } from 'es-toolkit/string';
import type { ReactNode } from 'react';

/** The text, with the filter's words picked out. */
export function Marked({ text, words }: { text: string; words: string[] }): ReactNode {
  if (words.length === 0) return text;
  const parts = text.split(new RegExp(`(${words.map(escapeRegExp).join('|')})`, 'i'));
  return parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}
