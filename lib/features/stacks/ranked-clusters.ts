import { chunk } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { mapValues } from 'es-toolkit/object';
import * as z from 'zod';
import { countViews, listClusters, ORDERS, PAGE_SIZE, VIEWS } from '@/lib/features/clusters/list';
import type { ClusterList, ListedCluster } from '@/lib/features/clusters/list';
import type { Cluster } from '@/lib/features/clusters/model';
import { listQuery } from '@/lib/features/clusters/schemas';
import { trendsOf } from '@/lib/features/clusters/trend';
import type { Prisma } from '@/lib/generated/sqlite/client';
import { db } from '@/lib/platform/storage/db';
import { impactOfClusters, type Impact } from './impact';
import { stackId } from './naming';
import { stackName } from './schemas';

const TREND_DAYS = 14;
/** Prisma allows SQLite 999 values in a query. */
const IDS_AT_ONCE = 900;
const NO_IMPACT: Impact = { runs: 0, lostMs: 0, stacks: 0 };

export const rankedQuery = listQuery.extend({
  sort: z
    .enum([...listQuery.shape.sort.unwrap().options, 'lost', 'stacks'])
    .optional()
    .describe('By default frequent when unexplained, else recent. lost is time lost, and stacks is stacks affected'),
  stack: stackName.optional().describe('Keeps clusters with a failure in the stack of this name'),
});

export const impactReply = z
  .object({ runs: z.int(), lostMs: z.number(), stacks: z.int() })
  .describe('Given when the list is ranked by impact, or kept to one stack');

export type RankedQuery = z.output<typeof rankedQuery>;
export type ClusterSort = NonNullable<RankedQuery['sort']>;
export type RankedCluster = ListedCluster & { impact?: Impact };
export type RankedList = Omit<ClusterList, 'clusters' | 'sort'> & { clusters: RankedCluster[]; sort: ClusterSort };

type Order = (a: Impact, b: Impact) => number;

const BY_IMPACT: Partial<Record<ClusterSort, Order>> = {
  lost: (a, b) => b.lostMs - a.lostMs,
  stacks: (a, b) => b.stacks - a.stacks || b.lostMs - a.lostMs,
  frequent: (a, b) => b.runs - a.runs,
};

async function countAmong(ids: string[], listed: Prisma.ClusterWhereInput): Promise<ClusterList['totals']> {
  const parts = await Promise.all(chunk(ids, IDS_AT_ONCE).map((some) => countViews({ ...listed, id: { in: some } })));
  return mapValues(VIEWS, (_, view) => sumBy(parts, (part) => part[view]));
}

/** The cluster list. Where it is ranked by impact or kept to one stack, each cluster has its `impact` there. */
export async function rankClusters({ stack, sort: asked, ...query }: RankedQuery): Promise<RankedList> {
  if (!stack && asked !== 'lost' && asked !== 'stacks') return listClusters({ ...query, sort: asked });
  const { view, page } = query;
  const sort = asked ?? (view === 'unexplained' ? 'frequent' : 'recent');
  const listed = { count: { gt: 0 }, ...(query.class && { failures: { some: { class: query.class } } }) };
  const [impacts, candidates] = await Promise.all([
    impactOfClusters(stack ? stackId(stack) : undefined),
    db().cluster.findMany({
      where: { ...VIEWS[view], ...listed },
      orderBy: [ORDERS[sort === 'lost' || sort === 'stacks' ? 'frequent' : sort], { id: 'desc' }],
      select: { id: true },
    }),
  ]);
  const shown = candidates
    .filter(({ id }) => !stack || impacts.has(id))
    .map(({ id }) => ({ id, impact: impacts.get(id) ?? NO_IMPACT }))
    .sort((a, b) => BY_IMPACT[sort]?.(a.impact, b.impact) ?? 0)
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const ids = shown.map(({ id }) => id);
  const [rows, trends, totals] = await Promise.all([
    db().cluster.findMany({ where: { id: { in: ids } } }),
    trendsOf(ids, TREND_DAYS),
    stack ? countAmong([...impacts.keys()], listed) : countViews(listed),
  ]);
  const clusters = shown.flatMap(({ id, impact }) => {
    const row = rows.find((one) => one.id === id) as Cluster | undefined;
    return row ? { ...row, trend: trends.get(id), impact } : [];
  });
  return { clusters, sort, totals, pageSize: PAGE_SIZE };
}
