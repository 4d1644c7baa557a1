import * as z from 'zod';
import { invite, listPeople } from '@/lib/features/auth/people';
import { inviteBody, issuedLink, person } from '@/lib/features/auth/schemas';
import { route } from '@/lib/hosts/web/route';

export const GET = route(
  { summary: 'List the team', access: 'admin', purpose: 'account', response: z.object({ people: z.array(person) }) },
  async () => ({ people: await listPeople() }),
);

export const POST = route(
  {
    summary: 'Invite a person',
    access: 'admin',
    purpose: 'account',
    body: inviteBody,
    status: 201,
    response: issuedLink,
  },
  ({ actor, body }) => invite(actor, body.email, body.role),
);
