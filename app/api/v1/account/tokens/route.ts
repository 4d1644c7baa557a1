import * as z from 'zod';
import { apiToken, createdToken, tokenBody } from '@/lib/features/auth/schemas';
import { createToken, listTokens } from '@/lib/features/auth/tokens';
import { route } from '@/lib/hosts/web/route';

export const GET = route(
  {
    summary: 'List your API tokens',
    access: 'viewer',
    purpose: 'account',
    response: z.object({ tokens: z.array(apiToken) }),
  },
  async ({ actor }) => ({ tokens: await listTokens(actor) }),
);

export const POST = route(
  {
    summary: 'Make an API token',
    access: 'viewer',
    purpose: 'account',
    body: tokenBody,
    status: 201,
    response: createdToken,
  },
  ({ actor, body }) => createToken(actor, body),
);
