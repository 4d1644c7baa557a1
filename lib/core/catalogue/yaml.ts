import { partition } from 'es-toolkit/array';
import { parseAllDocuments, stringify } from 'yaml';
import * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import { PLAINLY } from '@/lib/core/plain-errors';
import { type Entry, entrySchema } from './schema';

const MAX_LENGTH = 2 ** 22;

function readDocuments(text: string): unknown[] {
  try {
    return parseAllDocuments(text).map((document): unknown => {
      if (document.errors[0]) throw document.errors[0];
      return document.toJS();
    });
  } catch (cause) {
    throw new Problem(400, `This is not valid YAML: ${(cause as Error).message}`, { cause });
  }
}

/** A team's note on an entry, which may be a built-in one. */
const noteSchema = z.strictObject({
  noteOn: entrySchema.shape.id,
  text: z
    .string()
    .trim()
    .min(1, 'This cannot be empty.')
    .max(10_000)
    .refine((text) => !text.includes('\0'), 'A note cannot hold a NUL character.'),
});

export type Note = z.infer<typeof noteSchema>;

function checked<Value>(schema: z.ZodType<Value>, document: unknown, name: string): Value {
  const result = schema.safeParse(document, PLAINLY);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'entry'}: ${message}`);
  throw new Problem(400, `${name} is not valid.\n${faults.join('\n')}`);
}

/** One entry or note for each YAML document. Refuses the whole text, naming every faulty field of the first bad one. */
export function parseEntriesAndNotes(text: string): { entries: Entry[]; notes: Note[] } {
  if (text.length > MAX_LENGTH) throw new Problem(413, 'The YAML is over 4 MB. Split it into several files.');
  const documents = readDocuments(text).filter((document) => document !== null);
  if (documents.length === 0) throw new Problem(400, 'The YAML holds no entry.');
  const [notes, entries] = partition(documents, (document) => Object.hasOwn(Object(document), 'noteOn'));
  return {
    entries: entries.map((document, index) => checked(entrySchema, document, `Entry ${index + 1}`)),
    notes: notes.map((document, index) => checked(noteSchema, document, `Note ${index + 1}`)),
  };
}

export const parseEntries = (text: string): Entry[] => parseEntriesAndNotes(text).entries;

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.values(value).every((part) => part === undefined || isEmpty(part));

export const serialiseEntries = (entries: (Entry | Note)[]): string =>
  entries
    .map((entry) =>
      stringify(entry, (_key, value: unknown) => (isEmpty(value) ? undefined : value), {
        lineWidth: 120,
        aliasDuplicateObjects: false,
      }),
    )
    .join('---\n');
