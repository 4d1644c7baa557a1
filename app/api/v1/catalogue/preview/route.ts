import * as z from 'zod';
import { previewRule } from '@/lib/features/entries/preview';
import { previewRequest } from '@/lib/features/entries/schemas';
import { route } from '@/lib/hosts/web/route';

const response = z.looseObject({
  stored: z.int(),
  looked: z.int(),
  matched: z.int(),
  hasSource: z.boolean().nullable(),
  groups: z.array(z.looseObject({ effect: z.string(), count: z.int(), message: z.string() })),
  moreGroups: z.int(),
  builtIn: z.array(z.looseObject({ id: z.string(), title: z.string(), effect: z.string() })),
  rival: z.looseObject({ id: z.string(), title: z.string() }).nullable(),
});

export const POST = route(
  { summary: 'Try a rule on stored failures, changing nothing', access: 'member', response, body: previewRequest },
  ({ body }) => previewRule(body),
);
