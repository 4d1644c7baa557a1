import * as z from 'zod';
import { FAILURE_CLASSES } from '@/lib/core/classes';
import { providerId } from '@/lib/core/providers';
import { capturingPattern, ruleSchema, typeGlobs } from './schema-rule';

export type { CallStep, Condition, Rule, Scope } from './schema-rule';

export const FAMILIES = [
  'api-disabled',
  'auth',
  'configuration',
  'conflict',
  'eventual-consistency',
  'network',
  'permission',
  'provider-bug',
  'quota',
  'state',
  'other',
] as const;

const STANDINGS = ['lab', 'maintainer', 'reporter-confirmed', 'docs', 'inferred', 'reported-not-to-work'] as const;

const line = z.string().trim().min(1, 'This cannot be empty.').max(300);
const markdown = z.string().trim().min(1, 'This cannot be empty.').max(10_000);
const slugChecks = [
  z.maxLength(80),
  z.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters, digits and single hyphens.'),
];
const slug = z.string().check(...slugChecks);
const version = z.string().regex(/^(0|[1-9]\d{0,3})(\.(0|[1-9]\d{0,3})){2}$/, 'Write a full version, such as 6.45.0.');

const snippet = z.strictObject({
  language: z.enum(['hcl', 'shell']),
  /** `{{name}}` is filled from the log. */
  code: z.string().min(1).max(5000),
});

const workaround = z.strictObject({
  summary: line,
  steps: z.array(markdown).max(20).default([]),
  standing: z.enum(STANDINGS),
  caveat: markdown.optional(),
  snippets: z.array(snippet).max(6).default([]),
});

const exampleText = z.string().min(1).max(20_000);
const example = z.union([
  exampleText,
  z.strictObject({
    text: exampleText,
    /** What the rest of the log would have said: a provider as "google 5.25.0", and the failed resource. */
    provider: line.optional(),
    address: line.optional(),
  }),
]);
const examples = z.array(example).max(30).default([]);

export const entrySchema = z.strictObject({
  id: slug,
  title: line,
  /** `terraform` for a failure of Terraform itself. */
  provider: z
    .string()
    .overwrite(providerId)
    .check(...slugChecks),
  /** It overrides the class of the explanation of each failure that the entry takes. */
  class: z.enum(FAILURE_CLASSES).optional(),
  /** A coarser grouping than `class`. A built-in entry that leaves it out gets it from its class. */
  family: z.enum(FAMILIES).default('other'),
  /** For browsing, as in EC2 or Cloud Run. */
  service: z.string().trim().min(1).max(60).optional(),
  /** The more general entry of which this is a case. Where both fit, this one wins. */
  refines: slug.optional(),
  /** For readers. The rule has its own. */
  resourceTypes: typeGlobs.default([]),
  /** What happened, in a sentence or two. */
  summary: markdown,
  cause: markdown.optional(),
  notes: markdown.optional(),
  versions: z
    .strictObject({
      affected: markdown.optional(),
      mitigatedIn: version.optional(),
      /** What that release did, as the end of a sentence that begins with its number. */
      mitigation: line.optional(),
      fixedIn: version.optional(),
    })
    .default({}),
  rerun: z
    .strictObject({ helps: z.enum(['yes', 'no', 'sometimes', 'after-import', 'unknown']), note: markdown.optional() })
    .default({ helps: 'unknown' }),
  workarounds: z.array(workaround).max(12).default([]),
  /** Where each `{{name}}` of the snippets is found in the error or its calls. */
  values: z
    .record(z.string().regex(/^[a-z][a-z_]{0,30}$/), z.array(capturingPattern).min(1).max(6))
    .refine((values) => Object.keys(values).length <= 12, 'An entry can have up to 12 values.')
    .default({}),
  /** A URL, a b/ number or a citation in words. The first URL that `isUpstream` is shown as the upstream report. */
  references: z.array(z.string().trim().min(1).max(500)).max(30).default([]),
  labResults: z
    .array(z.strictObject({ setup: line, outcome: z.enum(['passes', 'fails']) }))
    .max(20)
    .default([]),
  /** Failures that resemble this one, and how to tell. */
  lookalikes: z
    .array(z.strictObject({ id: slug.optional(), how: markdown }))
    .max(12)
    .default([]),
  rule: ruleSchema,
  examples: z.strictObject({ match: examples, miss: examples }).default({ match: [], miss: [] }),
});

export type Entry = z.infer<typeof entrySchema>;
export type Workaround = Entry['workarounds'][number];
export type Snippet = Workaround['snippets'][number];
export type Standing = Workaround['standing'];
