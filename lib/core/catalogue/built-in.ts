import { entryAt } from '@/lib/core/catalogue/entry-at';
import listings from '@/lib/generated/listings.json';
import type { Entry } from './schema';

export const builtInEntries: Entry[] = listings.map((_, position) => entryAt(position));
