import { availableParallelism } from 'node:os';
import { sortBy } from 'es-toolkit';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const PURE = ['tests/unit/{core,views}/**/*.test.ts'];

/** Parts of paths. The last one takes all other files. */
const SLOWEST_FIRST = ['/catalogue/examples.test.ts', '/tests/integration/', '/tests/unit/features/', '/'];

/** Vitest goes by project and by size, so a file that takes minutes may start last and leave the other cores idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      SLOWEST_FIRST.findIndex((part) => moduleId.includes(part));
    // Within a rank the pure files go last, because each change of project starts new processes.
    const isPure = ({ project }: TestSpecification): boolean => project.name === 'pure';
    return sortBy(await super.sort(files), [rank, isPure]);
  }
}

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    env: { FAULTLINE_TEST_QUICK_START: '1' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
    // One more than there are cores, because many tests wait for a server or a lease.
    maxWorkers: availableParallelism() + 1,
    // Loading the database clients takes longer than most files' tests. useServices() clears what state they share.
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // As for the tests' servers, in tests/support/server.ts. These processes live long enough to gain by optimised code.
    execArgv: ['--liftoff-only', '--min-semi-space-size=32', '--no-parallel-scavenge'],
    projects: [
      { extends: true, test: { name: 'services', include: ['tests/**/*.test.ts'], exclude: PURE } },
      { extends: true, test: { name: 'pure', include: PURE } },
    ],
  },
});
