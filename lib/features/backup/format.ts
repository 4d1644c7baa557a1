// A backup is a data folder as a .tar.gz, whichever database and log store it came from:
//   faultline-backup.json  what made it
//   faultline.db           the rows, in SQLite. A later release brings them up to date with its own migrations
//   logs/KEY/NAME          the objects of each log that a row names
import * as z from 'zod';

export const BACKUP_FORMAT = 1;
export const MANIFEST = 'faultline-backup.json';
export const DATABASE = 'faultline.db';

export const manifestSchema = z.object({ format: z.int(), release: z.string() });

export type Contents = { incidents: number; logs: number };

export const objectPath = (key: string, name: string): string => `logs/${key}/${name}`;

export function parseObjectPath(path: string): { key: string; name: string } | null {
  const [, key, name] = /^logs\/(\w+)\/([\w-]+)$/.exec(path) ?? [];
  return key && name ? { key, name } : null;
}
