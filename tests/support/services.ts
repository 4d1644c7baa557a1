import { Readable } from 'node:stream';
import { afterAll, afterEach, beforeEach, describe, test, vi } from 'vitest';
import { ingest, type Upload } from '@/lib/features/incidents/ingest';
import { findIncidentRow, toIncident } from '@/lib/features/incidents/records';
import { poolService } from '@/lib/features/incidents/worker/client';
import { closeServices, openServices } from '@/lib/hosts/server/services';
import { wireFeatures } from '@/lib/hosts/server/wiring';
import { loggerService } from '@/lib/platform/logger';
import { forgetSingletons } from '@/lib/platform/singleton';
import { databaseService } from '@/lib/platform/storage/db';
import { objectStoreService } from '@/lib/platform/storage/objects/store';
import { BACKENDS, cleanEnv, freshStorage, type Backend, type Env, type Storage } from './backends';
import { emptyStorage } from './empty-storage';

const SERVICES = [loggerService, databaseService, objectStoreService, poolService];

type Opened = { storage: Storage; services: unknown[] };

/** Gives this process the settings of that storage, and none of the developer's own. */
export function useEnv({ env }: Storage, extra: Env = {}) {
  vi.unstubAllEnvs();
  const own = { NODE_ENV: 'test', FAULTLINE_LOG_LEVEL: 'silent', FAULTLINE_WORKERS: '1' };
  const wanted: Env = { ...cleanEnv(), ...own, ...env, ...extra };
  for (const name of Object.keys({ ...process.env, ...wanted })) vi.stubEnv(name, wanted[name]);
}

async function open(backend: Backend): Promise<Opened> {
  const storage = await freshStorage(backend);
  useEnv(storage);
  forgetSingletons();
  await openServices();
  return { storage, services: SERVICES.map((service) => service.get()) };
}

function asJustOpened({ storage, services }: Opened, env?: Env) {
  useEnv(storage, env);
  forgetSingletons();
  SERVICES.forEach((service, index) => service.set(services[index] as never));
  wireFeatures();
}

/** Opening takes seconds, so each of Vitest's processes opens a back end once, and keeps it for all its files. */
// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
const inProcess = test.extend('backends', { scope: 'worker' }, ({}, { onCleanup }) => {
  const backends = new Map<Backend, Opened>();
  onCleanup(async () => {
    for (const opened of backends.values()) {
      asJustOpened(opened);
      await closeServices();
      await opened.storage.dispose();
    }
  });
  return backends;
});

/**
 * Gives each test an empty database and log store, a worker pool and no cached state, in this process. Needs the built
 * worker, which does not see `env`.
 */
export function useServices(backend: Backend = 'sqlite and disk', env: Env = {}) {
  let opened: Opened;
  inProcess.beforeAll(async ({ backends }) => {
    opened = backends.get(backend) ?? (await open(backend));
    backends.set(backend, opened);
  });
  beforeEach(() => asJustOpened(opened, env));
  afterEach(async () => {
    vi.restoreAllMocks();
    asJustOpened(opened);
    await emptyStorage(opened.storage);
  });
  afterAll(() => {
    forgetSingletons();
    vi.unstubAllEnvs();
  });
}

/** Runs the same tests on each back end that the environment offers. */
export function describeBackends(name: string, tests: (backend: Backend) => void, env: Env = {}) {
  describe.each(BACKENDS)(`${name} on %s`, (backend) => {
    useServices(backend, env);
    tests(backend);
  });
}

export const ingestLog = (log: string | Uint8Array, upload?: Upload) =>
  ingest(Readable.from([Buffer.from(log)]), upload);

export async function findIncident(id: string) {
  const row = await findIncidentRow(id);
  return row && toIncident(row);
}
