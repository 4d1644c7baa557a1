// The command, the worker and the pages read built-in entries from one file. A copy in each bundle would slow every start.
import { readFileSync } from 'node:fs';
import { memoize } from 'es-toolkit/function';
import type { Entry } from '@/lib/core/catalogue/schema';
import { packagePath } from '@/lib/platform/package-path';

// It is read with this code, before an upgrade can put another release's entries there. It is ASCII, which decodes fastest.
const lines = readFileSync(packagePath('dist/cli/catalogue.jsonl'), 'latin1').split('\n');

export const entryAt = memoize((position: number): Entry => JSON.parse(lines[position] ?? '') as Entry);
