import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { countOf } from '@/lib/core/count';
import { analyseLog } from '@/lib/core/analysis/analyse';
import type { StoredLog } from '@/lib/core/analysis/stored-log';
import { firstPast } from '@/lib/core/collections';
import type { Catalogue } from '@/lib/core/diagnosis/catalogue';
import { Problem } from '@/lib/core/errors';
import type { Limits } from '@/lib/core/limits';
import type { LogText } from '@/lib/core/log-text';

export type Source = { path?: string; text?: string };
export type ReadFile = (file: string) => AsyncIterable<Uint8Array>;

const MOST_OPEN = 3;

/** A redacted log, compressed in memory. */
class HeldText implements LogText {
  lineCount = 0;
  private readonly blocks: { lastLine: number; packed: Buffer }[] = [];

  add(chunk: string): void {
    this.lineCount += countOf('\n', chunk);
    if (chunk)
      this.blocks.push({ lastLine: this.lineCount, packed: deflateSync(chunk, { level: constants.Z_BEST_SPEED }) });
  }

  async *chunks(fromLine = 1): AsyncGenerator<string> {
    const start = firstPast(this.blocks, ({ lastLine }) => lastLine >= fromLine);
    let skipped = fromLine - 1 - (this.blocks[start - 1]?.lastLine ?? 0);
    for (const { packed } of this.blocks.slice(start)) {
      const text = inflateSync(packed).toString();
      yield skipped > 0 ? text.split('\n').slice(skipped).join('\n') : text;
      skipped = 0;
    }
  }

  async readLines(first: number, last: number): Promise<string[]> {
    const lines: string[] = [];
    for await (const chunk of this.chunks(first)) {
      for (const line of chunk.slice(0, -1).split('\n')) {
        if (first + lines.length > last) return lines;
        lines.push(line);
      }
    }
    return lines;
  }
}

/** Opens the logs that tools name, and keeps the last few, since an agent asks about one log many times. */
export class Logs {
  private readonly open = new LRUCache<string, { catalogue: Catalogue; log: StoredLog }>({ max: MOST_OPEN });
  private last: Source | undefined;

  constructor(
    private readonly readFile: ReadFile,
    private readonly limits: Limits,
  ) {}

  /** With neither a path nor a text, it is the log that was named last. */
  async get(given: Source, catalogue: Catalogue): Promise<StoredLog> {
    if (given.path !== undefined && given.text !== undefined) throw new Problem(400, 'Give path or text, not both.');
    const source = (given.path ?? given.text) === undefined ? this.last : given;
    if (!source) throw new Problem(400, 'Give the path of a log, or its text.');
    const key = await keyOf(source);
    const held = this.open.get(key);
    const log = held?.catalogue === catalogue ? held.log : await this.read(source, key, catalogue);
    this.open.set(key, { catalogue, log });
    this.last = { path: source.path, text: source.text };
    return log;
  }

  private async read({ path: file, text }: Source, key: string, catalogue: Catalogue): Promise<StoredLog> {
    const held = new HeldText();
    const bytes = file === undefined ? Readable.from([Buffer.from(text ?? '')]) : this.readFile(path.resolve(file));
    // A file that is not Terraform's output is refused, so that these tools are no way to read any file.
    const lenient = file === undefined;
    const analysis = await analyseLog(bytes, {
      catalogue,
      limits: this.limits,
      lenient,
      onText: (chunk) => held.add(chunk),
    });
    return {
      key,
      analysis,
      lineCount: held.lineCount,
      chunks: (fromLine) => held.chunks(fromLine),
      readLines: (first, last) => held.readLines(first, last),
    };
  }
}

/** It changes when the file does, as it will between two runs of Terraform. */
async function keyOf({ path: file, text = '' }: Source): Promise<string> {
  if (file === undefined) return createHash('sha256').update(text).digest('hex');
  const stats = await stat(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Problem(
      400,
      `${path.resolve(file)} ${code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`}.`,
    );
  });
  // A pipe or a device could be read for ever, and standard input carries the protocol.
  if (!stats.isFile()) throw new Problem(400, `${path.resolve(file)} is not a file.`);
  return [path.resolve(file), stats.size, stats.mtimeMs].join(' ');
}
