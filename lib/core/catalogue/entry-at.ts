// Every bundle has lib/hosts/cli/catalogue-file.ts in place of this file. Import it by its `@/` path, which they look for.
import generated from '@/lib/generated/catalogue.json';
import type { Entry } from './schema';

/** Checked when scripts/generate-catalogue.ts wrote them, so that start-up needs neither zod nor a YAML parser. */
export const entryAt = (position: number): Entry => generated[position] as Entry;
