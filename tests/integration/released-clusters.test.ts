import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clusterDetail } from '@/lib/features/clusters/detail';
import { splitCluster } from '@/lib/features/clusters/split';
import { listIncidents } from '@/lib/features/incidents/records';
import { closeServices, openServices } from '@/lib/hosts/server/services';
import { requestJob } from '@/lib/platform/jobs/requests';
import { db } from '@/lib/platform/storage/db';
import { sqliteFile, withSqliteLock } from '@/lib/platform/storage/sqlite';
import { freshStorage } from '../support/backends';
import { find } from '../support/search';
import { useEnv } from '../support/services';
import { actor, clusterOf, expectConsistent, follow, notesOf, rowOf, runDue } from '../unit/features/clusters/support';

const DATA = path.resolve(import.meta.dirname, '../fixtures/released/0.1.0-0461919/data');

// In that data, BELT was merged into GEAR, which is resolved and has a note. One belt was split off alone and ignored.
const [GEAR, BELT, ALONE] = ['438f96d566cf4aa6edbc0b95', '6d2400731ef98254246cd4f0', '92a1b3fb4149d77c9c003e24'];
const NOTE = 'Oiled by the day shift.';
const gear = { incidentId: '7ac24a8ba38accdb8a1c15bb' };
const belts = [{ incidentId: '95163a02a7580b4ad133fd95' }, { incidentId: '3c873b76ad38d0e6c234ea9a' }];

/** Opens a copy of the data, changed by `sql` while it still has the released schema, and runs the jobs of a start. */
async function upgrade(sql: string, jobs: ('rederive' | 'rematch')[] = ['rederive', 'rematch']) {
  const storage = await freshStorage();
  cpSync(DATA, storage.dataDir, { recursive: true });
  await withSqliteLock(sqliteFile(storage.dataDir), ({ runScript }) => runScript(sql));
  useEnv(storage);
  await openServices();
  onTestFinished(async () => {
    await closeServices();
    vi.unstubAllEnvs();
    await storage.dispose();
  });
  const fingerprints = async () => (await db().failure.findMany()).map(({ fingerprint }) => fingerprint);
  const before = await fingerprints();
  for (const job of [...jobs, 'search'] as const) await requestJob(job).then(() => runDue(job));
  expect((await fingerprints()).filter((one) => before.includes(one))).toEqual([]);
  await expectConsistent();
}

const UNMERGED = `
  DELETE FROM PinnedFailure;
  DELETE FROM ClusterKey WHERE key LIKE 'fingerprint:%';
  UPDATE Cluster SET successorId = NULL;`;

/** Puts an incident's failure where the released analyser would have, had it given this fingerprint. */
const place = ({ incidentId }: typeof gear, fingerprint: string, cluster: string, manual = false) => `
  UPDATE Failure SET fingerprint = '${fingerprint}', clusterId = '${cluster}' WHERE incidentId = '${incidentId}';
  INSERT OR IGNORE INTO ClusterKey (key, clusterId, manual) VALUES ('fingerprint:${fingerprint}', '${cluster}', ${manual});`;

test('links, notes, status, merges and splits outlast new fingerprints and entries, and the merge can be undone', async () => {
  await upgrade('', ['rematch', 'rederive']);
  expect(await follow(BELT)).toMatchObject({ id: GEAR, status: 'resolved', count: 2 });
  expect(await notesOf(GEAR)).toEqual([NOTE]);
  expect(await follow(ALONE)).toMatchObject({ id: ALONE, status: 'ignored', count: 1 });

  const denied = { knownIssueId: 'gcp-run-operations-get-denied' };
  const { class: name } = await db().failure.findFirstOrThrow({ where: { matchId: denied.knownIssueId } });
  expect(await find(`class:${name} run.operations.get`)).toMatchObject({ incidents: [denied], clusters: [denied] });
  expect((await listIncidents({ limit: 9, class: name })).incidents).toMatchObject([denied]);

  const variants = [{ matchId: null, fingerprint: (await rowOf(belts[0]!.incidentId)).fingerprint }];
  expect(await splitCluster(GEAR, { variants, failures: [] }, actor)).toMatchObject({ id: BELT, status: 'open' });
});

test('where one cluster parts, one part keeps its link and notes, and the other has its status and points there', async () => {
  await upgrade(
    UNMERGED +
      [gear, ...belts].map((one) => place(one, 'shared', GEAR)).join('') +
      `DELETE FROM Cluster WHERE id IN ('${BELT}', '${ALONE}');`,
  );
  for (const belt of belts) expect(await clusterOf(belt)).toMatchObject({ id: GEAR, status: 'resolved', count: 2 });
  expect(await notesOf(GEAR)).toEqual([NOTE]);
  expect(await clusterDetail((await clusterOf(gear)).id)).toMatchObject({
    cluster: { status: 'resolved', count: 1 },
    activity: { items: [{ kind: 'split-from', otherId: GEAR }] },
  });
});

test.each([
  ['older', belts],
  ['newer', belts.toReversed()],
])('where two clusters join, both links lead to one with the notes and status of the %s', async (_, [noted, plain]) => {
  const untouched = `UPDATE Cluster SET statusAt = createdAt WHERE id = '${BELT}';`;
  await upgrade(
    UNMERGED + untouched + place(gear, 'gear', ALONE) + place(noted!, 'one', GEAR) + place(plain!, 'two', BELT),
  );
  const joined = await follow(BELT);
  expect(await follow(GEAR)).toMatchObject({ id: joined.id, status: 'resolved', count: 2 });
  expect(await notesOf(joined.id)).toEqual([NOTE]);
});

test.each([
  ['older', belts],
  ['newer', belts.toReversed()],
])('where a cluster joins the %s part of a merged one, the merge holds', async (_, [merged, plain]) => {
  await upgrade(
    UNMERGED +
      place(gear, 'gear', GEAR, true) +
      place(merged!, 'one', GEAR, true) +
      place(plain!, 'two', BELT) +
      `DELETE FROM Cluster WHERE id = '${ALONE}';`,
  );
  expect(await follow(BELT)).toMatchObject({ id: GEAR, status: 'resolved', count: 3 });
});
