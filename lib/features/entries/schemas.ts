import * as z from 'zod';
import { noteText } from '@/lib/features/clusters/schemas';
import { entrySchema } from '@/lib/core/catalogue/schema';

const revision = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1);

const failureId = z.string().regex(/^\w{1,80}$/);

export const createQuery = z.object({
  failure: failureId
    .optional()
    .describe('The failure that it is written for. If a team entry explains that already: 409'),
});

export const savedReply = z.object({ entry: entrySchema, revision: z.int() });

export const updateQuery = z.object({
  revision: revision.optional().describe('The revision that was edited. If it is no longer the newest: 409'),
});

export const restoreRequest = z.strictObject({ revision });

export const teamNoteRequest = z.strictObject({
  text: noteText.describe('Markdown. An empty text removes the note'),
  replaces: z.string().optional().describe('The text that was edited. If it is no longer the note: 409'),
});

export const previewRequest = z.strictObject({
  rule: entrySchema.shape.rule,
  id: entrySchema.shape.id.optional().describe('The saved entry whose rule this would replace'),
  failureId: failureId.optional().describe('The failure that it was drafted from'),
  refines: entrySchema.shape.refines,
});

export const importQuery = z.object({
  replace: z.stringbool().default(false).describe('Whether to replace entries that the team has already'),
});

export const exportQuery = z.object({ id: z.string().optional().describe('One entry, which may be a built-in one') });

export const importReply = z.object({
  created: z.array(z.string()),
  replaced: z.array(z.string()),
  unchanged: z.array(z.string()),
  notes: z.array(z.string()).optional().describe('The entries whose team notes changed'),
});

export const rematchReply = z.object({
  state: z.enum(['idle', 'waiting', 'running', 'failed']),
  done: z.int(),
  total: z.int(),
});
