import * as z from 'zod';
import { entrySchema } from '@/lib/core/catalogue/schema';
import { checkEntries, readYaml } from '@/lib/features/entries/transfer';
import { route } from '@/lib/hosts/web/route';

export const POST = route(
  {
    summary: 'Check entries, changing nothing',
    access: 'member',
    accepts: 'application/yaml',
    response: z.array(entrySchema),
  },
  async ({ request }) => checkEntries(await readYaml(request)),
);
