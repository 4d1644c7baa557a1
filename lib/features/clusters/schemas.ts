import * as z from 'zod';
import { FAILURE_CLASSES } from '@/lib/core/classes';

const id = z.string().regex(/^[\w-]{1,80}$/, 'must be an id');
const ids = z.array(id).max(100);

export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).default(1);

export const noteText = z
  .string()
  .trim()
  .max(10_000, 'A note can have up to 10,000 characters.')
  .refine((text) => !text.includes('\0'), 'A note cannot hold a NUL character.');

export const listQuery = z.object({
  view: z.enum(['active', 'unexplained', 'regressed', 'resolved', 'ignored']).default('active'),
  sort: z.enum(['recent', 'frequent', 'new']).optional().describe('By default frequent when unexplained, else recent'),
  class: z.enum(FAILURE_CLASSES).optional().describe('Keeps clusters with a failure of this class'),
  page: pageNumber,
});

export const detailQuery = z.object({
  page: pageNumber,
  variants: pageNumber,
  notes: pageNumber,
  activity: pageNumber,
});

export const statusChange = z.strictObject({ status: z.enum(['open', 'resolved', 'ignored']) });

export const mergeRequest = z.strictObject({ from: ids.min(1).describe('The clusters that this one takes in') });

export const splitRequest = z
  .strictObject({
    variants: z
      .array(z.strictObject({ matchId: id.nullable(), fingerprint: id }))
      .max(100)
      .default([])
      .describe('Later failures like these follow them'),
    failures: ids.default([]).describe('These move alone'),
  })
  .refine(({ variants, failures }) => variants.length + failures.length > 0, 'Choose what to split off.');

export const noteRequest = z.strictObject({ text: noteText.min(1, 'Write something first.') });

export const noteParams = z.object({ id, noteId: id });

export const clusterReply = z.looseObject({
  id: z.string(),
  title: z.string(),
  entryId: z.string().nullable().describe('Its known issue, or null while it is unexplained'),
  status: z.enum(['open', 'regressed', 'resolved', 'ignored']),
  count: z.int(),
  unexplained: z.int().describe('How many of its failures no entry explains'),
  firstSeen: z.iso.datetime(),
  lastSeen: z.iso.datetime(),
});

export type ListQuery = z.output<typeof listQuery>;
export type SplitRequest = z.output<typeof splitRequest>;
