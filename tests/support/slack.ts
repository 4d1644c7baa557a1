import * as z from 'zod';

const text = z.string().min(1).max(3000);

/** Slack's documented rules for the parts of Block Kit that we send. `emoji` and `verbatim` each belong to one type. */
const textObject = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('plain_text'), text, emoji: z.boolean().optional() }),
  z.strictObject({ type: z.literal('mrkdwn'), text, verbatim: z.boolean().optional() }),
]);

export const slackPayload = z.strictObject({
  text: z.string().min(1).max(40_000),
  blocks: z.array(z.strictObject({ type: z.literal('section'), text: textObject })).max(50),
  unfurl_links: z.boolean().optional(),
  unfurl_media: z.boolean().optional(),
});
