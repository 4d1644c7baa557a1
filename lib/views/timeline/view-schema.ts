import * as z from 'zod';

const whole = z.coerce.number().int();

/** A TimelineView as a query string gives it. */
export const viewSchema = z.object({
  run: whole.min(0),
  q: z.string().max(1000, 'A filter can have up to 1,000 characters.').default(''),
  group: z.enum(['resource', 'flat']).default('resource'),
  from: whole.nullable().default(null),
  to: whole.nullable().default(null),
});
