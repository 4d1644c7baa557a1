import { createHash } from 'node:crypto';
import { countOf } from '@/lib/core/count';
import type { ObjectStore } from '../objects/store';
import { compress, compressJson, LOG_FORMAT, segmentName, type Block, type LogIndex } from './format';

/** Larger blocks compress better, and smaller ones are quicker to read a line from. */
const BLOCK_CHARACTERS = 512 * 1024;
const SEGMENT_BYTES = 2 * 1024 * 1024;

export type WrittenLog = { logDigest: string; logBytes: number; storedBytes: number; lineCount: number };

export class LogWriter {
  private readonly blocks: Block[] = [];
  private readonly hash = createHash('sha256');
  private pendingText = '';
  private pendingBlocks: Buffer[] = [];
  private segment = 0;
  private offset = 0;
  private lineCount = 0;
  private logBytes = 0;
  private storedBytes = 0;

  constructor(
    private readonly store: ObjectStore,
    private readonly key: string,
  ) {}

  /** Takes whole lines, each ending in a newline. */
  async write(lines: string): Promise<void> {
    this.pendingText += lines;
    while (this.pendingText.length >= BLOCK_CHARACTERS) {
      this.endBlock(this.pendingText.indexOf('\n', BLOCK_CHARACTERS - 1) + 1 || this.pendingText.length);
      if (this.offset >= SEGMENT_BYTES) await this.endSegment();
    }
  }

  /** Resolves once everything is durable. */
  async finish(analysis: object): Promise<WrittenLog> {
    if (this.pendingText) this.endBlock(this.pendingText.length);
    if (this.offset > 0) await this.endSegment();
    const { lineCount, blocks, logBytes } = this;
    const index: LogIndex = { format: LOG_FORMAT, lineCount, blocks };
    await this.put('analysis', await compressJson(analysis));
    await this.put('index', await compressJson(index));
    return { logDigest: this.hash.digest('hex'), logBytes, storedBytes: this.storedBytes, lineCount };
  }

  private endBlock(length: number): void {
    const text = this.pendingText.slice(0, length);
    this.pendingText = this.pendingText.slice(length);
    const bytes = compress(text);
    const firstLine = this.lineCount + 1;
    this.hash.update(text);
    this.lineCount += countOf('\n', text);
    this.logBytes += Buffer.byteLength(text);
    this.blocks.push({ firstLine, segment: this.segment, offset: this.offset, length: bytes.length });
    this.pendingBlocks.push(bytes);
    this.offset += bytes.length;
  }

  private async endSegment(): Promise<void> {
    await this.put(segmentName(this.segment++), Buffer.concat(this.pendingBlocks));
    this.pendingBlocks = [];
    this.offset = 0;
  }

  private async put(name: string, bytes: Buffer): Promise<void> {
    await this.store.put(this.key, name, bytes);
    this.storedBytes += bytes.length;
  }
}
