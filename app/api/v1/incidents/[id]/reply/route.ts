import * as z from 'zod';
import { toIssueReply } from '@/lib/features/incidents/gists/issue-reply';
import { publicLog } from '@/lib/features/shares/public-view';
import { route } from '@/lib/hosts/web/route';

export const GET = route(
  {
    summary: 'Get a reply to paste into a GitHub issue, with the diagnosis and the workaround',
    access: 'subject',
    response: z.object({ markdown: z.string() }),
  },
  async ({ subject: { log } }) => ({ markdown: toIssueReply((await publicLog(log)).analysis) }),
);
