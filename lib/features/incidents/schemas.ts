import * as z from 'zod';
import { FAILURE_CLASSES } from '@/lib/core/classes';

export const line = (max: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(max)
    .regex(/^\P{Cc}*$/u, 'must be one line of text');

export const incidentName = line(255);

export const uploadQuery = z.object({
  name: incidentName.optional(),
  repository: line(255).optional().describe('Where the run came from, such as acme/infra'),
  commit: line(255).optional(),
  jobUrl: z
    .url({ protocol: /^https?$/, normalize: true })
    .max(2000)
    .optional()
    .describe('A link to the CI job'),
});

export const uploadHeaders = z.object({
  'idempotency-key': line(255).optional().describe('Sending the same log with the same key makes no second incident'),
});

export const incidentEdit = z.strictObject({
  name: incidentName.min(1).optional(),
  tags: z.array(line(50).min(1)).max(30).optional(),
  notes: z
    .string()
    .max(50_000)
    .refine((notes) => !notes.includes('\0'), 'must not hold a NUL character')
    .optional(),
});

export type IncidentEdit = z.output<typeof incidentEdit>;

export const listQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(25),
  tag: line(50).optional().describe('In any case'),
  class: z.enum(FAILURE_CLASSES).optional().describe('Keeps incidents with a failure of this class'),
  cursor: z.string().optional().describe('The nextCursor of the page before'),
});

export type ListQuery = z.output<typeof listQuery>;

/** The fields that clients may rely on. Replies hold more. */
export const incidentReply = z.looseObject({
  id: z.string(),
  url: z.url(),
  runs: z.array(
    z.looseObject({
      core: z.object({ name: z.enum(['terraform', 'opentofu']), version: z.string() }).nullable(),
      providers: z.array(z.object({ name: z.string(), version: z.string().nullable() })),
      unit: z.string().nullable(),
      ending: z.enum(['finished', 'interrupted', 'cut-off']),
      unfinished: z.array(z.string()),
      changes: z.array(
        z.looseObject({
          address: z.string(),
          action: z.string(),
          attributes: z.array(z.string()),
          forcedBy: z.array(z.string()),
        }),
      ),
    }),
  ),
  failures: z.array(
    z.looseObject({
      summary: z.string(),
      detail: z.string(),
      addresses: z.array(z.string()),
      lines: z.array(z.int()),
      fingerprint: z.string(),
      unit: z.string().nullable(),
      sources: z.array(z.object({ file: z.string(), line: z.int() })),
      explanation: z.looseObject({
        class: z.enum(FAILURE_CLASSES),
        headline: z.string(),
        facts: z.record(z.string(), z.string()),
        rerun: z.enum(['yes', 'no', 'unsure']),
        steps: z.array(z.string()),
      }),
      match: z
        .object({
          id: z.string(),
          confidence: z.enum(['certain', 'likely']),
          evidence: z.array(z.object({ text: z.string(), line: z.int() })),
          refines: z.array(z.string()),
        })
        .nullable(),
      related: z.array(z.string()),
    }),
  ),
  findings: z.array(
    z.looseObject({
      kind: z.string(),
      run: z.int(),
      failure: z.int().nullable(),
      addresses: z.array(z.string()),
      text: z.string(),
      lines: z.array(z.int()),
    }),
  ),
});

/** An incident as lists show it. */
export const incidentRecord = z.looseObject({
  id: z.string(),
  name: z.string(),
  tags: z.array(z.string()),
  notes: z.string(),
  createdAt: z.iso.datetime(),
  uploaderName: z.string().nullable(),
  gistUrl: z.string().nullable(),
  repository: z.string().nullable(),
  commit: z.string().nullable(),
  jobUrl: z.string().nullable(),
  logBytes: z.number().describe('Of the redacted text'),
  storedBytes: z.number(),
  lineCount: z.int(),
  exchangeCount: z.int(),
  failureCount: z.int(),
  outcome: z.string(),
  headline: z.string().describe("The first error's own summary"),
  answer: z.string().describe('What its page opens with'),
  knownIssueId: z.string().nullable(),
});

export const incidentList = z.object({ incidents: z.array(incidentRecord), nextCursor: z.string().nullable() });

export const harReply = z.object({
  log: z.looseObject({ version: z.literal('1.2'), entries: z.array(z.looseObject({})) }).describe('See HAR 1.2'),
});
