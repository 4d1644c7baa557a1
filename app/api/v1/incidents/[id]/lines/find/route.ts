import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { findLine } from '@/lib/views/rawlog/navigate';
import { count, filterQuery } from '@/lib/views/rawlog/query';
import { foundReply } from '@/lib/hosts/web/view-replies';

const query = filterQuery.extend({
  target: z.enum(['line', 'error', 'match']),
  direction: z.enum(['next', 'previous', 'nearest']),
  line: count,
});

export const GET = route(
  { summary: 'Find the next or previous line, error or search match', access: 'subject', response: foundReply, query },
  async ({ subject, query }) => ({ found: await findLine(subject.log, query, query) }),
);
