import { createHash } from 'node:crypto';
import * as z from 'zod';
import { findAttachment, findGist, type Attachment, type GistAddress, type IssueAddress, type Site } from './address';
import { linksIn, pastedErrorsIn } from './comment';
import { fetchJson } from './github';

const COMMENTS_PER_PAGE = 100;
const MOST_PAGES = 10;
const MOST_ITEMS = 100;

// A deleted account has no user, and an empty issue no body.
const postSchema = z.object({ body: z.string().nullish(), user: z.object({ login: z.string() }).nullish() });
const issueSchema = postSchema.extend({ title: z.string(), comments: z.number(), comments_url: z.url() });
const commentsSchema = z.array(postSchema.extend({ id: z.number() }));

type Content = { gist: GistAddress } | { attachment: Attachment } | { pasted: string };

/** `key` follows from the content, so an edit elsewhere in the thread cannot make it mean something else. */
export type ThreadItem = Content & { key: string; author: string; url: string };
export type Thread = { title: string; items: ThreadItem[]; truncated: boolean };

function contentsOf(markdown: string, sites: Site[]): Content[] {
  const linked = linksIn(markdown).flatMap((link): Content[] => {
    const gist = findGist(link, sites);
    const attachment = findAttachment(link, sites);
    return gist ? [{ gist }] : attachment ? [{ attachment }] : [];
  });
  return [...linked, ...pastedErrorsIn(markdown).map((pasted) => ({ pasted }))];
}

function keyOf(content: Content): string {
  let identity: string;
  if ('gist' in content) identity = `${content.gist.url}#${content.gist.anchor ?? ''}`;
  else identity = 'attachment' in content ? content.attachment.url : content.pasted;
  return createHash('sha256').update(identity).digest('hex').slice(0, 16);
}

/** What an issue and its comments link to or quote, in order. A reply that quotes something does not repeat it. */
export async function readThread(address: IssueAddress, sites: Site[], signal: AbortSignal): Promise<Thread> {
  const { site, repository, number } = address;
  const items = new Map<string, ThreadItem>();
  function collect({ body, user }: z.output<typeof postSchema>, url: string): void {
    for (const content of contentsOf(body ?? '', sites)) {
      const key = keyOf(content);
      if (!items.has(key)) items.set(key, { ...content, key, url, author: user?.login ?? 'ghost' });
    }
  }

  const issueUrl = `${site.api}/repos/${repository}/issues/${number}`;
  const { body: issue } = await fetchJson(site, issueUrl, 'issue', issueSchema, signal);
  collect(issue, address.url);

  let page = issue.comments > 0 ? `${issue.comments_url}?per_page=${COMMENTS_PER_PAGE}` : undefined;
  for (let pages = 0; page && pages < MOST_PAGES && items.size < MOST_ITEMS; pages++) {
    const { body: comments, next } = await fetchJson(site, page, 'issue', commentsSchema, signal);
    for (const comment of comments) collect(comment, `${address.url}#issuecomment-${comment.id}`);
    page = next;
  }
  const truncated = page !== undefined || items.size > MOST_ITEMS;
  return { title: issue.title, items: [...items.values()].slice(0, MOST_ITEMS), truncated };
}
