import { uniq } from 'es-toolkit/array';
import type * as z from 'zod';
import { currentKnowledge } from '@/lib/features/catalogue/current';
import type { Ingested } from '@/lib/features/incidents/ingest';
import type { teamKnowledgeReply } from './schemas';
import { select } from './sql';

type Sighting = { position: number; count: number; lastSeen: Date | string | null };

const SIGHTINGS = `
  SELECT f."position", c."count",
    (SELECT max(e."seenAt") FROM "Failure" e WHERE e."clusterId" = f."clusterId" AND e."seenAt" < f."seenAt") AS "lastSeen"
  FROM "Failure" f JOIN "Cluster" c ON c."id" = f."clusterId" WHERE f."incidentId" = :id`;

/** What the team knows of an upload's failures, for the pipeline that sent it. Never give it to a share link. */
export async function teamKnowledgeOf({ id, failures }: Ingested): Promise<z.output<typeof teamKnowledgeReply>> {
  const [{ byId, teamIds, notes }, rows] = await Promise.all([currentKnowledge(), select<Sighting>(SIGHTINGS, { id })]);
  const sightings = new Map(rows.map((row) => [Number(row.position), row]));
  const matched = uniq(failures.flatMap(({ match }) => (match ? [match.id, ...match.refines] : [])));
  return {
    entries: matched.filter((entryId) => teamIds.has(entryId)).flatMap((entryId) => byId.get(entryId) ?? []),
    history: failures.map(({ match }, position) => {
      const { count = 1, lastSeen } = sightings.get(position) ?? {};
      return {
        count: Number(count),
        lastSeen: lastSeen ? new Date(lastSeen).toISOString() : null,
        teamNote: notes.get(match?.id ?? '') ?? null,
      };
    }),
  };
}
