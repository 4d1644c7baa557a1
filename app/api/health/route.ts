import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { db } from '@/lib/platform/storage/db';
import { objectStore } from '@/lib/platform/storage/objects/store';

const response = z.object({ status: z.literal('ok') });

export const GET = route(
  { summary: 'Check that the database and the log store answer', access: 'public', response },
  async () => {
    await Promise.all([db().job.findFirst(), objectStore().check()]);
    return { status: 'ok' };
  },
);
