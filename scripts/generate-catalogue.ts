// Checks every file under catalogue/ and writes them to lib/generated: whole, and listed with their clues.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withFamily } from '@/lib/core/catalogue/family';
import type { Entry } from '@/lib/core/catalogue/schema';
import { parseEntries } from '@/lib/core/catalogue/yaml';
import type { Listed } from '@/lib/core/diagnosis/built-in';
import { cluesOf } from '@/lib/core/diagnosis/rules/clues';

const root = path.join(import.meta.dirname, '..');
const source = path.join(root, 'catalogue');
const target = path.join(root, 'lib/generated');

function readEntry(file: string): Entry[] {
  try {
    const entries = parseEntries(readFileSync(path.join(source, file), 'utf8'));
    const id = path.basename(file, '.yaml');
    if (entries.length > 1 || entries[0]?.id !== id) throw new Error(`It must hold one entry, with the id ${id}.`);
    return entries.map(withFamily);
  } catch (error) {
    console.error(`catalogue/${file}: ${(error as Error).message}`);
    process.exitCode = 1;
    return [];
  }
}

const entries = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.yaml'))
  .sort()
  .flatMap(readEntry);

const list = (entry: Entry, position: number): Listed => [entry.id, cluesOf(entry.rule), position];

if (!process.exitCode) {
  mkdirSync(target, { recursive: true });
  writeFileSync(path.join(target, 'catalogue.json'), JSON.stringify(entries));
  // Without a declaration, tsc spends a third of its time working out the type of that file.
  writeFileSync(path.join(target, 'catalogue.d.json.ts'), 'declare const all: unknown[];\nexport default all;\n');
  writeFileSync(path.join(target, 'listings.json'), JSON.stringify(entries.map(list)));
}
