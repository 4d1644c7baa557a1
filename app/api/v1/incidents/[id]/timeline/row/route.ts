import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { rowOfExchange } from '@/lib/views/timeline/timeline';
import { viewSchema } from '@/lib/views/timeline/view-schema';

const response = z.object({ index: z.int().nullable() });

export const GET = route(
  {
    summary: 'The index of a call’s row in a timeline',
    access: 'subject',
    response,
    query: viewSchema.extend({ call: z.coerce.number().int() }),
  },
  async ({ request, subject, query }) => ({
    index: await rowOfExchange(subject.log, query, query.call, request.signal),
  }),
);
