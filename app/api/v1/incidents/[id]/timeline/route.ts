import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { timelinePage } from '@/lib/views/timeline/timeline';
import { viewSchema } from '@/lib/views/timeline/view-schema';
import { timelineReply } from '@/lib/hosts/web/view-replies';

export const GET = route(
  {
    summary: 'One page of the rows of a run’s timeline, filtered and zoomed',
    access: 'subject',
    response: timelineReply,
    query: viewSchema.extend({ page: z.coerce.number().int().min(0).default(0) }),
  },
  ({ request, subject, query }) => timelinePage(subject.log, query, query.page, request.signal),
);
