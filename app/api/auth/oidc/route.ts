import * as z from 'zod';
import { oidcBody, returnPath } from '@/lib/features/auth/schemas';
import { startOidcSignIn } from '@/lib/features/auth/sessions';
import { route } from '@/lib/hosts/web/route';

export const POST = route(
  { summary: 'Begin a single sign-on', access: 'public', body: oidcBody, response: z.object({ url: z.url() }) },
  ({ request, body }) => startOidcSignIn(request.headers, returnPath.parse(body.next)),
);
