import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { count } from '@/lib/views/rawlog/query';
import { readRange } from '@/lib/views/rawlog/read';

const query = z.object({ first: count.min(1), last: count.min(1) });

const response = z.object({ text: z.string() });

export const GET = route(
  { summary: 'Read a range of log lines in full', access: 'subject', response, query },
  async ({ subject, query: { first, last } }) => ({ text: await readRange(subject.log, first, last) }),
);
