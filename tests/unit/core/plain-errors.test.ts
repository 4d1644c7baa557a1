import { expect, test } from 'vitest';
import * as z from 'zod';
import { PLAINLY } from '@/lib/core/plain-errors';

test.each([
  [z.string().min(1), '', 'This cannot be empty.'],
  [z.string().min(1, 'Name it.'), '', 'Name it.'],
  [z.string().max(1000), 'x'.repeat(1001), 'Use at most 1,000 characters.'],
  [z.array(z.string()).min(1), [], 'Give at least 1 item.'],
  [z.int().max(100), 101, 'This must be at most 100.'],
  [z.number().positive(), 0, 'This must be more than 0.'],
  [z.int(), 1.5, 'This must be a whole number.'],
  [z.coerce.number(), 'many', 'This must be a number.'],
  [z.object({ title: z.string() }), {}, 'This is required.'],
  [z.array(z.string()), 'one', 'This must be a list.'],
  [z.enum(['hcl', 'shell']), 'bash', 'This must be one of: hcl, shell.'],
  [z.email(), 'avery', 'This must be an e-mail address.'],
  [z.string().regex(/^\d+$/), 'x', 'This is not in the expected form.'],
  [z.strictObject({}), { titel: 1 }, 'There is no field called “titel”. Check the spelling.'],
])('a refusal is a plain sentence: %#', (schema, value, message) => {
  expect(schema.safeParse(value, PLAINLY).error?.issues.map((issue) => issue.message)).toEqual([message]);
});
