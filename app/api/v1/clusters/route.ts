import * as z from 'zod';
import { clusterReply } from '@/lib/features/clusters/schemas';
import { impactReply, rankClusters, rankedQuery } from '@/lib/features/stacks/ranked-clusters';
import { route } from '@/lib/hosts/web/route';

const response = z.looseObject({
  clusters: z.array(clusterReply.extend({ impact: impactReply.optional() })),
  totals: z.record(z.string(), z.int()),
});

export const GET = route({ summary: 'List clusters', access: 'viewer', query: rankedQuery, response }, ({ query }) =>
  rankClusters(query),
);
