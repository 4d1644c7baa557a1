import * as z from 'zod';
import { LEVELS, LONGEST_QUERY } from './model';

export const count = z.coerce.number().int().min(0);

export const filterQuery = z.object({
  level: z.enum(LEVELS).default('trace'),
  resource: z.string().max(2000).default(''),
  q: z.string().max(LONGEST_QUERY, `A search can have up to ${LONGEST_QUERY} characters.`).default(''),
  only: z.stringbool().default(false),
});
