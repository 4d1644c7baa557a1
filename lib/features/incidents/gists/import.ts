import * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import type { Actor } from '@/lib/features/auth/access';
import { settings } from '@/lib/platform/settings';
import { ingest, type Ingested } from '../ingest';
import { findIssue, gistSites, parseGistUrl, type GistAddress } from './address';
import { linkedFiles, readGist } from './gist';
import { download } from './github';
import { listIssue, openIssueFile, type OpenedFile } from './issue';
import type { FileChoice, IssueChoice } from './model';

export const gistRequest = z.strictObject({
  url: z.string().max(2000).describe('The link to a gist or a GitHub issue'),
  file: z.string().max(1000).optional().describe('The `name` of the file to import, from an earlier answer'),
});
type GistRequest = z.output<typeof gistRequest>;

async function openGist(
  address: GistAddress,
  wanted: string | undefined,
  signal: AbortSignal,
): Promise<OpenedFile | FileChoice> {
  const { site, url, raw } = address;
  if (raw) return { name: raw.name, gistUrl: url, bytes: download(site, url, 'gist', signal) };

  const { files, truncated } = await readGist(address, signal);
  const [file, another] = wanted ? files.filter(({ name }) => name === wanted) : linkedFiles(address, files);
  if (!file) {
    const hint = truncated ? ' GitHub lists only the first 300: paste the link to its raw text.' : '';
    throw new Problem(404, `The gist has no file of that name.${hint}`);
  }
  if (another) return { files: files.map(({ name, size }) => ({ name, size })), truncated };
  return { name: file.name, gistUrl: url, bytes: file.open() };
}

function openLink({ url, file }: GistRequest, signal: AbortSignal): Promise<OpenedFile | FileChoice | IssueChoice> {
  const sites = gistSites(settings());
  const issue = findIssue(url, sites);
  if (!issue) return openGist(parseGistUrl(url, sites), file, signal);
  return file ? openIssueFile(issue, file, sites, signal) : listIssue(issue, sites, signal);
}

/**
 * Makes an incident of a file in a gist or an issue, or lists the files where the request does not say which.
 * Once `cancelled` is aborted, nothing is stored.
 */
export async function importGist(
  request: GistRequest,
  actor: Actor,
  cancelled?: AbortSignal,
): Promise<Ingested | FileChoice | IssueChoice> {
  const transfer = new AbortController();
  const cancel = (): void => transfer.abort(new Problem(400, 'The request was cancelled, so nothing was stored.'));
  if (cancelled?.aborted) cancel();
  cancelled?.addEventListener('abort', cancel);
  try {
    const opened = await openLink(request, transfer.signal);
    if ('files' in opened) return opened;
    const { bytes, ...source } = opened;
    return await ingest(bytes, { ...source, actor, signal: transfer.signal });
  } finally {
    // This ends a download that a refusal left unread.
    transfer.abort();
  }
}
