import * as z from 'zod';
import { KINDS } from './model';

export const searchRequest = z.object({
  q: z.string().default('').describe('Any text: words, phrases, filters or a pasted error'),
  kind: z.enum(KINDS).optional().describe('Fills only this list'),
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  limit: z.coerce.number().int().min(1).max(100).default(20).describe('For each list'),
});

export type SearchRequest = z.output<typeof searchRequest>;

const marks = z.array(z.array(z.int()).length(2)).describe('Start and end of each match, in UTF-16 code units');
const hits = z.array(
  z.looseObject({
    id: z.string(),
    title: z.string(),
    excerpt: z.string(),
    marks: z.object({ title: marks, excerpt: marks }),
  }),
);

/** The fields that clients may rely on. Replies hold more. */
export const searchReply = z.looseObject({
  query: z.string().describe('The query without its secrets'),
  url: z.string().describe('The path of the page that shows these results'),
  knownIssues: hits,
  clusters: hits,
  incidents: hits,
  totals: z.record(z.enum(KINDS), z.object({ count: z.int(), more: z.boolean() })),
  nextPage: z.int().nullable(),
});

export const completionQuery = z.object({
  filter: z.enum(['provider', 'resource', 'version', 'status', 'tag']),
  part: z.string().max(200).default('').describe('What has been typed of the value'),
});

export const completionReply = z.object({ values: z.array(z.string()) });
