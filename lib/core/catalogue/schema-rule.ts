import { RE2JS } from 're2js';
import validRange from 'semver/ranges/valid';
import * as z from 'zod';
import { FACT_NAMES, FAILURE_CLASSES } from '@/lib/core/classes';

function checkPattern(source: string, context: z.RefinementCtx, groups?: number): void {
  try {
    const compiled = RE2JS.compile(source);
    if (compiled.matcher('').find()) context.addIssue('This pattern matches empty text, so it would match anything.');
    else if (compiled.programSize() > 2000) context.addIssue('This pattern is too complex: use smaller repeat counts.');
    else if (groups && compiled.groupCount() !== groups) {
      context.addIssue('Put exactly one (group) around the value. Write other groups as (?:…).');
    }
  } catch (error) {
    const reason = (error as Error).message.replace('error parsing regexp: ', '');
    context.addIssue(`Not a valid pattern: ${reason}. Patterns use RE2 syntax, without lookaround or backreferences.`);
  }
}

const patternText = z.string().min(1, { abort: true }).max(600, { abort: true });
const pattern = patternText.superRefine((source, context) => checkPattern(source, context));
export const capturingPattern = patternText.superRefine((source, context) => checkPattern(source, context, 1));

const patterns = z.array(pattern).min(1).max(20);
const typeGlob = z
  .string()
  .regex(/^[\w*-]{1,120}$/, 'Write a resource type, with * for any part: google_*_iam_member.');
export const typeGlobs = z.array(typeGlob).max(30);
const range = z
  .string()
  .min(1)
  .max(100)
  .refine((text) => validRange(text) !== null, 'Write a version range, such as ">=3.23.0 <6.45.0".');

const callStep = z.strictObject({
  method: z
    .string()
    .regex(/^[A-Z]{3,7}(\|[A-Z]{3,7}){0,6}$/, 'Write a method such as GET, or POST|PUT.')
    .optional(),
  url: pattern.optional(),
  status: z
    .union([z.int().min(100).max(599), z.enum(['2xx', '3xx', '4xx', '5xx'])], 'Write a status such as 404 or 2xx.')
    .optional(),
  error: pattern.optional(),
  /** No such call may lie between the steps on either side. */
  absent: z.boolean().optional(),
});

const scope = z.strictObject({
  providers: z.array(z.string().min(1).max(60)).min(1).max(10).optional(),
  resourceTypes: typeGlobs.min(1).optional(),
  exceptResourceTypes: typeGlobs.min(1).optional(),
  providerVersion: range.optional(),
  coreVersion: range.optional(),
});

const conditionShape = {
  ...scope.shape,
  kind: z.enum(['error', 'panic']).optional(),
  /** One of these stands as a whole word, in this case, in the error or in the response that caused it. */
  codes: z
    .array(z.string().regex(/^\w[\w./:-]{1,120}$/, 'Write a code as the API spells it, such as InvalidGroup.InUse.'))
    .min(1)
    .max(30)
    .optional(),
  /** These two ask about the explanation, before any entry has changed it. */
  classes: z.array(z.enum(FAILURE_CLASSES)).min(1).optional(),
  facts: z.partialRecord(z.enum(FACT_NAMES), pattern).optional(),
  all: patterns.optional(),
  any: patterns.optional(),
  none: patterns.optional(),
  calls: z.array(callStep).min(1).max(8).optional(),
  created: typeGlobs.min(1).optional(),
};

const looksAtFailure = ({ all, any, kind, codes, classes, facts = {}, calls = [] }: Condition): boolean =>
  Boolean(all ?? any ?? kind ?? codes ?? classes) ||
  Object.keys(facts).length > 0 ||
  calls.some((step) => !step.absent);
const NEEDS_EVIDENCE = 'Give a pattern for the error text (all or any), a code, a class, a fact, a call, or a kind.';

const condition = z.strictObject(conditionShape);
const alternative = condition.extend({ confidence: z.enum(['certain', 'likely']).default('certain') });

export const ruleSchema = z.strictObject({
  /** Of several entries that match, the highest wins. */
  precedence: z.int().min(-100).max(100).default(0),
  /** Rules the entry out where the log contradicts it. Where the log is silent, a match is at most likely. */
  scope: scope.optional(),
  /** Text that rules out every alternative. */
  unless: patterns.optional(),
  match: z.array(alternative.refine(looksAtFailure, NEEDS_EVIDENCE)).min(1).max(12),
  related: z.array(condition.refine(looksAtFailure, NEEDS_EVIDENCE)).max(12).default([]),
});

export type CallStep = z.infer<typeof callStep>;
export type Scope = z.infer<typeof scope>;
export type Condition = z.infer<typeof condition>;
export type Rule = z.infer<typeof ruleSchema>;
