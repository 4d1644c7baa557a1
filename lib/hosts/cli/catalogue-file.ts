// The command, the worker and the pages read built-in entries from one file. A copy in each bundle would slow every start.
import { readFileSync } from 'node:fs';
import { memoize, once } from 'es-toolkit/function';
import type { Entry } from '@/lib/core/catalogue/schema';
import { packagePath } from '@/lib/platform/package-path';

// The file is ASCII, which decodes fastest.
const lines = once(() => readFileSync(packagePath('dist/cli/catalogue.jsonl'), 'latin1').split('\n'));

export const entryAt = memoize((position: number): Entry => JSON.parse(lines()[position] ?? '') as Entry);
