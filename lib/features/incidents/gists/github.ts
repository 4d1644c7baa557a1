import { json } from 'node:stream/consumers';
import prettyMs from 'pretty-ms';
import type * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import { readBody } from '@/lib/platform/http/body';
import { outgoingFetch } from '@/lib/platform/http/outgoing';
import { settings } from '@/lib/platform/settings';
import type { Site } from './address';

const MAX_REDIRECTS = 5;

// <https://api.github.com/repositories/1/issues/2/comments?page=2>; rel="next", <…>; rel="last"
const NEXT_PAGE = /<([^<>]+)>;\s*rel="next"/;
/** Where a private GitHub sends someone who is not signed in. */
const SIGN_IN_PATH = /^\/(login|session|saml|sso)(\/|$)/;

type Wanted = 'gist' | 'issue' | 'attachment';

function notFound(wanted: Wanted, { tokenVariable }: Site): Problem {
  const advice = {
    gist: 'Check the link: it may have been deleted.',
    issue: `Check the link. A private repository needs ${tokenVariable} on the server, with the right to read its issues.`,
    attachment: "GitHub gives a private repository's attachments only to browsers: download it and upload it.",
  };
  return new Problem(404, `GitHub has no such ${wanted}. ${advice[wanted]}`);
}

function signInPage(wanted: Wanted, { tokenVariable }: Site): Problem {
  const advice = {
    gist: `Paste the gist's own link, which is read with ${tokenVariable}, or download the file and upload it.`,
    issue: `Set ${tokenVariable} on the server.`,
    attachment: 'Download the file and upload it.',
  };
  return new Problem(502, `GitHub answered with a sign-in page instead of the ${wanted}. ${advice[wanted]}`);
}

function secondsToWait(headers: Headers): number {
  const reset = headers.get('x-ratelimit-remaining') === '0' ? Number(headers.get('x-ratelimit-reset')) : 0;
  return Number(headers.get('retry-after')) || (reset ? Math.max(1, Math.ceil(reset - Date.now() / 1000)) : 60);
}

async function refusal(response: Response, wanted: Wanted, site: Site): Promise<Problem> {
  const { token, tokenVariable } = site;
  const { status, headers } = response;
  if (status === 404 || status === 410) return notFound(wanted, site);
  if (status === 401) {
    return new Problem(
      502,
      token ? `GitHub rejected ${tokenVariable}.` : `GitHub wants a token. Set ${tokenVariable}.`,
    );
  }
  const limited =
    headers.has('retry-after') ||
    headers.get('x-ratelimit-remaining') === '0' ||
    /rate limit/i.test(await response.text());
  if (status === 429 || (status === 403 && limited)) {
    const retryAfter = secondsToWait(headers);
    const wait = prettyMs(retryAfter * 1000, { verbose: true, unitCount: 2 });
    const advice = token ? '' : ` Setting ${tokenVariable} on the server raises the limit.`;
    const message = `GitHub's rate limit is used up. Try again in ${wait}, or upload the file.${advice}`;
    return Object.assign(new Problem(429, message), { retryAfter });
  }
  return new Problem(502, `GitHub answered with status ${status}. Try again, or download the file and upload it.`);
}

async function request(site: Site, url: URL, signal: AbortSignal): Promise<Response> {
  if (!site.origins.includes(url.origin)) {
    throw new Problem(
      502,
      `The link leads to ${url.origin}, which is not one of GitHub's hosts, so it was not fetched.`,
    );
  }
  const headers: Record<string, string> = { 'user-agent': 'faultline', accept: 'application/vnd.github+json, */*' };
  if (site.token && url.origin === new URL(site.api).origin) headers.authorization = `Bearer ${site.token}`;
  const timeoutMs = settings().FAULTLINE_IDLE_SECONDS * 1000;
  return outgoingFetch(url, { headers, redirect: 'manual', timeoutMs, signal }).catch((cause: Error) => {
    signal.throwIfAborted();
    throw new Problem(502, `The server cannot reach GitHub. ${cause.message} Download the file and upload it instead.`);
  });
}

/** Follows redirects itself, to check where each one leads. */
async function fetchFrom(site: Site, link: string, wanted: Wanted, signal: AbortSignal): Promise<Response> {
  for (let url = new URL(link), redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await request(site, url, signal);
    if (response.ok) return response;
    const location = response.headers.get('location');
    if (!location || response.status >= 400 || !URL.canParse(location, url))
      throw await refusal(response, wanted, site);
    url = new URL(location, url);
    if (SIGN_IN_PATH.test(url.pathname)) throw signInPage(wanted, site);
  }
  throw new Problem(502, `GitHub redirected more than ${MAX_REDIRECTS} times.`);
}

/** A file's bytes. GitHub never serves a raw file as HTML, so HTML is some page that stands in the way. */
export async function* download(
  site: Site,
  url: string,
  wanted: Wanted,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const { headers, body } = await fetchFrom(site, url, wanted, signal);
  if (headers.get('content-type')?.startsWith('text/html')) throw signInPage(wanted, site);
  yield* readBody(body);
}

/** One answer of the API. `next` is the following page of a list. */
export async function fetchJson<Schema extends z.ZodType>(
  site: Site,
  url: string,
  wanted: Wanted,
  schema: Schema,
  signal: AbortSignal,
): Promise<{ body: z.output<Schema>; next: string | undefined }> {
  const response = await fetchFrom(site, url, wanted, signal);
  try {
    const next = NEXT_PAGE.exec(response.headers.get('link') ?? '')?.[1];
    return { body: schema.parse(await json(readBody(response.body))), next: next && new URL(next, url).href };
  } catch (cause) {
    signal.throwIfAborted();
    throw new Problem(502, `GitHub's answer could not be read as ${wanted === 'gist' ? 'a' : 'an'} ${wanted}.`, {
      cause,
    });
  }
}
