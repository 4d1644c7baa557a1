import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { exchangeDetail } from '@/lib/views/timeline/exchange-detail';
import { exchangeReply } from '@/lib/hosts/web/view-replies';

export const GET = route(
  {
    summary: 'One request and its response. A long body is null unless bodies=whole',
    access: 'subject',
    response: exchangeReply,
    params: z.object({ id: z.string(), exchange: z.coerce.number().int() }),
    query: z.object({ bodies: z.literal('whole').optional() }),
  },
  ({ subject, params, query }) => exchangeDetail(subject.log, params.exchange, query.bodies === 'whole'),
);
