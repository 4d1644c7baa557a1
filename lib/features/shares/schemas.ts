import * as z from 'zod';
import { expiresInDays } from '@/lib/features/auth/schemas';
import { OWN_WORDS } from '@/lib/core/redact/identifiers/own-words';
import { splitWords } from './words';

const STAND_INS = 'Swap project, account, e-mail and IP addresses for stand-ins';
const { most, shortest, longest } = OWN_WORDS;
const WORD_LENGTH = `Each word must have ${shortest} to ${longest} characters.`;
const word = z
  .string()
  .trim()
  .min(shortest, WORD_LENGTH)
  .max(longest, WORD_LENGTH)
  .regex(/^\P{Cc}*$/u, 'Each word must be on one line.');
const words = z.array(word).max(most, `Give at most ${most} words.`);

export const previewBody = z
  .strictObject({
    standIns: z.boolean().default(true).describe(STAND_INS),
    words: words.default([]).describe('Words of your own to swap as well, in any case and inside longer names'),
  })
  .refine((body) => body.standIns || body.words.length === 0, { path: ['words'], message: 'Words need stand-ins.' });

export const reportQuery = z.object({
  standIns: z.stringbool().default(false).describe(STAND_INS),
  words: z
    .string()
    .default('')
    .transform(splitWords)
    .pipe(words)
    .describe('Words of your own to swap as well, with commas between them. They turn stand-ins on'),
});

export const publishBody = z.strictObject({ expiresInDays });

export const share = z.object({
  id: z.string(),
  url: z.url(),
  incident: z.object({ id: z.string(), name: z.string() }),
  standIns: z.boolean(),
  words: z.array(z.string()).describe("The person's own words that are swapped"),
  creatorName: z.string().nullable(),
  publishedAt: z.iso.datetime().nullable().describe('Null for a preview, which only members can open'),
  expiresAt: z.iso.datetime().nullable(),
});

export const shareList = z.object({ shares: z.array(share) });

export type Share = z.output<typeof share>;
