import * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import { clip } from '@/lib/core/tflog/text';
import { networkCause, outgoingFetch } from '@/lib/platform/http/outgoing';
import type { Forge } from './forge';

const REQUEST_TIMEOUT_MS = 20_000;
const PAGE_SIZE = 100;
const MOST_PAGES = 100;
/** GitHub asks for this wait where a rate limit names none. */
const USUAL_LIMIT_WAIT_MS = 60_000;

export class RateLimit extends Problem {
  constructor(
    name: string,
    readonly waitMs: number,
  ) {
    super(429, `${name} has limited the rate of requests, for another ${Math.ceil(waitMs / 1000)} s.`);
  }
}

/** Null for any other refusal. GitHub answers a rate limit with 403 as well as 429. */
function rateLimitWait({ status, headers }: Response, message: string): number | null {
  if (status !== 403 && status !== 429) return null;
  const seconds = Number.parseInt(headers.get('retry-after') ?? '');
  if (seconds >= 0) return seconds * 1000;
  const header = (name: string): string | null =>
    headers.get(`x-ratelimit-${name}`) ?? headers.get(`ratelimit-${name}`);
  const reset = Number(header('reset'));
  if (header('remaining') === '0' && reset) return Math.max(0, reset * 1000 - Date.now());
  return status === 429 || /rate limit/i.test(message) ? USUAL_LIMIT_WAIT_MS : null;
}

const refusalSchema = z.object({ message: z.string().optional(), error: z.string().optional() });

function refusal(forge: Forge, response: Response, reply: unknown): Problem {
  const { status, statusText } = response;
  const { message, error } = refusalSchema.safeParse(reply).data ?? {};
  const said = clip(message ?? error ?? statusText, 300);
  const waitMs = rateLimitWait(response, said);
  if (waitMs !== null) return new RateLimit(forge.name, waitMs);
  // Both answer 404 for what a token may not see.
  const advice = [401, 403, 404].includes(status) ? ` Check the token. ${forge.needs}` : '';
  return new Problem(status, `${forge.name} answered ${status} (${said}).${advice}`);
}

/** One forge's REST API, for as long as `signal` allows. */
export class Api {
  constructor(
    readonly forge: Forge,
    private readonly signal: AbortSignal,
  ) {}

  async get<Reply>(path: string, schema: z.ZodType<Reply>): Promise<{ reply: Reply; headers: Headers }> {
    const { reply, headers } = await this.send('GET', path);
    const { data, success } = schema.safeParse(reply);
    if (!success) throw new Problem(400, `${this.forge.api} answered, but not as ${this.forge.name} does.`);
    return { reply: data, headers };
  }

  async *list<Item>(path: string, item: z.ZodType<Item>): AsyncGenerator<Item> {
    for (let page = 1; page <= MOST_PAGES; page++) {
      const { reply, headers } = await this.get(`${path}?per_page=${PAGE_SIZE}&page=${page}`, z.array(item));
      yield* reply;
      if (!headers.get('link')?.includes('rel="next"') && !headers.get('x-next-page')) return;
    }
    throw new Problem(400, `The ${this.forge.noun} has more than ${MOST_PAGES} pages of comments.`);
  }

  async send(method: string, path: string, body?: object): Promise<{ reply: unknown; headers: Headers }> {
    const { forge, signal } = this;
    const response = await outgoingFetch(forge.api + path, {
      method,
      headers: { ...forge.headers, 'user-agent': 'faultline', ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      // A redirect could carry the token elsewhere.
      redirect: 'manual',
      timeoutMs: REQUEST_TIMEOUT_MS,
      signal,
    });
    const reply: unknown = await response.json().catch((error: unknown) => {
      // A proxy's error page is not JSON.
      if (error instanceof SyntaxError) return null;
      throw new Problem(502, `${forge.name}'s answer broke off: ${networkCause(error)}.`);
    });
    if (!response.ok) throw refusal(forge, response, reply);
    return { reply, headers: response.headers };
  }
}
