import * as z from 'zod';
import { route } from '@/lib/hosts/web/route';
import { resourceAddresses } from '@/lib/views/rawlog/read';

const response = z.object({ resources: z.array(z.string()) });

export const GET = route(
  { summary: 'List the resources by which the log can be filtered', access: 'subject', response },
  ({ subject }) => ({ resources: resourceAddresses(subject.log) }),
);
