import { Readable } from 'node:stream';
import * as z from 'zod';
import { isProblem, Problem } from '@/lib/core/errors';
import { pastLimit } from '@/lib/core/limits';
import { configuredLimits } from '@/lib/platform/settings';
import { isAnchorOf, type GistAddress, type Site } from './address';
import { download, fetchJson } from './github';

/** Past this, GitHub promises a file only through git. */
const API_FILE_BYTES = 10_000_000;

const fileSchema = z.object({
  size: z.number(),
  raw_url: z.url(),
  truncated: z.boolean().optional(),
  content: z.string().nullish(),
});
const gistSchema = z.object({ truncated: z.boolean().default(false), files: z.record(z.string(), fileSchema) });

/** Nothing is downloaded until `open` is called. */
export type GistFile = { name: string; size: number; open(): AsyncIterable<Uint8Array> };

async function* rawBytes(site: Site, url: string, size: number, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  try {
    let count = 0;
    for await (const piece of download(site, url, 'gist', signal)) {
      count += piece.length;
      yield piece;
    }
    if (count < size) throw new Problem(502, 'GitHub sent only a part of the file, so nothing was stored.');
  } catch (cause) {
    if (size <= API_FILE_BYTES || (isProblem(cause) && cause.status === 429)) throw cause;
    const advice = 'Clone the gist with git, then upload the file.';
    throw new Problem(422, `The file is over 10 MB, too large for GitHub's API to deliver. ${advice}`, { cause });
  }
}

function fileBytes(site: Site, file: z.output<typeof fileSchema>, signal: AbortSignal): AsyncIterable<Uint8Array> {
  if (file.size > configuredLimits().logBytes) throw pastLimit('logBytes', configuredLimits());
  const content = Buffer.from(file.content ?? '');
  // A size that differs also gives away content that GitHub has re-encoded, as it does gzip and UTF-16.
  const whole = !file.truncated && content.length === file.size;
  return whole ? Readable.from([content]) : rawBytes(site, file.raw_url, file.size, signal);
}

export async function readGist(
  { site, id, revision }: GistAddress,
  signal: AbortSignal,
): Promise<{ files: GistFile[]; truncated: boolean }> {
  const url = [site.api, 'gists', id, revision].filter(Boolean).join('/');
  const { body } = await fetchJson(site, url, 'gist', gistSchema, signal);
  const files = Object.entries(body.files).map(([name, file]) => ({
    name,
    size: file.size,
    open: () => fileBytes(site, file, signal),
  }));
  if (files.length === 0) throw new Problem(422, 'The gist has no files.');
  return { files, truncated: body.truncated };
}

/** The file that the link's anchor names, or else all of them. */
export function linkedFiles({ anchor }: GistAddress, files: GistFile[]): GistFile[] {
  const named = files.filter(({ name }) => anchor && isAnchorOf(anchor, name));
  return named.length === 1 ? named : files;
}
