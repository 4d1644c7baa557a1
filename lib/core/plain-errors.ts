import type * as z from 'zod';
import { formatCount, plural } from './format';

type Issue<Code> = Extract<z.core.$ZodRawIssue, { code: Code }>;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of named fields',
  record: 'a set of named fields',
  date: 'a date',
};

const FORMATS: Record<string, string> = {
  email: 'an e-mail address',
  url: 'a full address, such as https://example.com/page',
  datetime: 'a date and time, such as 2025-01-31T09:30:00Z',
  date: 'a date, such as 2025-01-31',
};

const REQUIRED = 'This is required.';

function tooSmall({ origin, minimum, inclusive }: Issue<'too_small'>): string {
  const least = Number(minimum);
  if (origin === 'string') return least === 1 ? 'This cannot be empty.' : `Use at least ${plural(least, 'character')}.`;
  if (origin === 'array') return `Give at least ${plural(least, 'item')}.`;
  return `This must be ${inclusive === false ? 'more than' : 'at least'} ${formatCount(least)}.`;
}

function tooBig({ origin, maximum, inclusive }: Issue<'too_big'>): string {
  const most = Number(maximum);
  if (origin === 'string') return `Use at most ${plural(most, 'character')}.`;
  if (origin === 'array') return `Give at most ${plural(most, 'item')}.`;
  return `This must be ${inclusive === false ? 'less than' : 'at most'} ${formatCount(most)}.`;
}

function describe(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return REQUIRED;
  switch (issue.code) {
    case 'too_small':
      return tooSmall(issue);
    case 'too_big':
      return tooBig(issue);
    case 'invalid_type':
      return `This must be ${KINDS[issue.expected] ?? 'another kind of value'}.`;
    case 'invalid_value':
      return `This must be ${issue.values.length > 1 ? 'one of: ' : ''}${issue.values.join(', ')}.`;
    case 'invalid_format':
      return issue.format in FORMATS ? `This must be ${FORMATS[issue.format]}.` : 'This is not in the expected form.';
    case 'unrecognized_keys':
      return `There is no field called ${issue.keys.map((key) => `“${key}”`).join(' or ')}. Check the spelling.`;
    case 'invalid_key':
      return 'This name is not allowed here.';
    case 'invalid_union':
      return 'This is in none of the forms that are allowed here.';
    default:
      return 'This value is not allowed.';
  }
}

/** Give it to `safeParse` where a person reads the result. A message that a schema states itself still wins. */
export const PLAINLY = { error: describe };
