import * as z from 'zod';
import { line, uploadQuery } from '@/lib/features/incidents/schemas';
import { entrySchema } from '@/lib/core/catalogue/schema';
import { MAX_PAGE, RESULTS, STACK_SORTS, STATES } from './model';

export const MAX_PROVIDERS = 200;
export const MAX_VERSION_LENGTH = 200;
const MAX_DURATION_MS = 30 * 24 * 3_600_000;
/** Room for a name that is made of a repository, a folder and a workspace. */
const MAX_NAME_LENGTH = 1600;

export const stackName = line(MAX_NAME_LENGTH);

const place = {
  stack: stackName.optional().describe('Its stack. Without it, the repository, folder and workspace make one'),
  folder: line(1000).optional().describe('Where Terraform ran, relative to the repository'),
  workspace: line(255).optional(),
};
const tags = z.array(line(50).min(1)).max(30);
const duration = z.number().min(0).max(MAX_DURATION_MS);

export const filedUploadQuery = uploadQuery.extend({
  ...place,
  tag: z
    .string()
    .transform((list) => list.split(',').filter((tag) => tag.trim()))
    .pipe(tags)
    .optional()
    .describe('Tags, with commas between them'),
  durationMs: z
    .string()
    .transform((text) => (text.trim() ? Number(text) : undefined))
    .pipe(duration.optional())
    .optional()
    .describe("How long the run took. Without it, the log's own times are used"),
});

/** What an upload's reply has beside the incident. */
export const teamKnowledgeReply = z.object({
  entries: z.array(entrySchema).describe("The team's own entries that matched"),
  history: z
    .array(
      z.object({
        count: z.int().describe("The failures in this one's cluster, itself included"),
        lastSeen: z.iso.datetime().nullable().describe('The last time before this one'),
        teamNote: z.string().nullable().describe("The team's note on the known issue"),
      }),
    )
    .describe('One for each of `failures`'),
});

const versionText = line(MAX_VERSION_LENGTH).min(1);

/** Not strict, so that a newer command can send more. */
export const passedRun = uploadQuery.omit({ name: true }).extend({
  ...place,
  tags: tags.optional(),
  durationMs: duration.nullish(),
  command: line(20).nullish().describe('Such as plan or apply'),
  core: z.object({ name: z.enum(['terraform', 'opentofu']), version: versionText }).nullish(),
  providers: z
    .array(z.object({ name: versionText, version: versionText.nullable().default(null) }))
    .max(MAX_PROVIDERS)
    .optional(),
});

export const passHeaders = z.object({
  'idempotency-key': line(255).optional().describe('Sending the same run with the same key records it once'),
});

export const passReply = z.object({ id: z.string(), stack: z.string(), url: z.url().describe("Its stack's page") });

export const stacksQuery = z.object({
  days: z.coerce.number().int().min(1).max(3650).optional().describe('Counts only the runs of the last so many days'),
  sort: z.enum(STACK_SORTS).default('lost'),
  q: stackName.optional().describe('Keeps stacks whose name holds this text'),
  page: z.coerce.number().int().min(1).max(MAX_PAGE).default(1),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});

export const stacksReply = z.object({
  stacks: z.array(
    z.looseObject({
      id: z.string(),
      name: z.string(),
      state: z.enum(STATES),
      runs: z.int(),
      passes: z.int(),
      failures: z.int().describe('Runs that failed'),
      flaky: z.int().describe('Runs that failed on a commit that then passed'),
      lostMs: z.number().describe('How long the runs that failed took'),
      recent: z.array(
        z.looseObject({
          at: z.iso.datetime(),
          result: z.enum(RESULTS),
          commit: z.string().nullable(),
          incidentId: z.string().nullable(),
        }),
      ),
    }),
  ),
  total: z.int(),
  nextPage: z.int().nullable(),
});

export type PassedRun = z.output<typeof passedRun>;
export type StacksQuery = z.output<typeof stacksQuery>;
