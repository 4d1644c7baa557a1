import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import * as z from 'zod';
import { isProblem, Problem } from '@/lib/core/errors';
import { clip } from '@/lib/core/tflog/text';
import { networkCause, outgoingFetch, type OutgoingRequest } from '@/lib/platform/http/outgoing';
import { note } from './output';
import { uploadProgress } from './progress';

const RETRIES = 4;
const PIECE_BYTES = 2 ** 16;
const TRANSIENT = new Set([408, 429, 500, 502, 503, 504]);

/** `base` is the server's address, without a slash at its end. `timeout` is in seconds, for all attempts together. */
export type Destination = { base: string; token: string | undefined; timeout: number };

type Request = Omit<OutgoingRequest, 'timeoutMs' | 'redirect'>;

/** A log, or else JSON. */
type Payload = { gzip: Buffer } | { json: object };

class Refusal extends Problem {
  retryAfterMs = 0;
}

export function destination(server: string, timeout: number): Destination {
  const base = URL.canParse(server) ? new URL(server) : null;
  if (!base || !/^https?:$/.test(base.protocol) || base.username || base.password) {
    throw new Problem(400, 'The server must be a URL such as https://faultline.example.com, with no user or password.');
  }
  const token = process.env.FAULTLINE_TOKEN?.trim() || undefined;
  // fetch would refuse it too, but by quoting it.
  if (token && /[^!-~]/.test(token)) throw new Problem(400, 'FAULTLINE_TOKEN holds characters that no token has.');
  return { base: base.origin + base.pathname.replace(/\/$/, ''), token, timeout };
}

function refusal(response: Response, reply: unknown, token: string | undefined): Refusal {
  const { status, statusText, headers } = response;
  const detail = z.object({ detail: z.string() }).safeParse(reply).data?.detail;
  const location = headers.get('location');
  const sentences = [
    `The server answered ${status}${detail ? `: ${clip(detail, 1000)}` : ` ${statusText}.`}`,
    location && `It redirects to ${location}. Give the address that it is served at.`,
    status === 401 && (token ? 'Check FAULTLINE_TOKEN.' : 'Set FAULTLINE_TOKEN to an API token.'),
  ];
  const error = new Refusal(status, sentences.filter(Boolean).join(' '));
  error.retryAfterMs = 1000 * Number(headers.get('retry-after')) || 0;
  return error;
}

/** Gives the text of the reply. */
export async function ask({ base, token, timeout }: Destination, path: string, request: Request = {}): Promise<string> {
  const headers = { ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await outgoingFetch(base + path, {
    ...request,
    headers,
    redirect: 'manual',
    timeoutMs: timeout * 1000,
  });
  const text = await response.text().catch((error: unknown) => {
    throw new Problem(503, `No answer from ${new URL(base).origin}: ${networkCause(error)}.`);
  });
  if (!response.ok) throw refusal(response, parseJson(text), token);
  return text;
}

async function post(
  to: Destination,
  path: string,
  payload: Payload,
  key: string,
  signal: AbortSignal,
): Promise<string> {
  const send = (body: Request['body'], headers: Request['headers']): Promise<string> =>
    ask(to, path, { method: 'POST', body, headers: { ...headers, 'idempotency-key': key }, signal });
  if ('json' in payload) return send(JSON.stringify(payload.json), { 'content-type': 'application/json' });

  const { gzip } = payload;
  const progress = uploadProgress(gzip.length);
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < gzip.length; start += PIECE_BYTES) {
      yield gzip.subarray(start, start + PIECE_BYTES);
      progress.update(Math.min(start + PIECE_BYTES, gzip.length));
    }
  }
  const headers = { 'content-type': 'application/gzip', 'content-length': String(gzip.length) };
  return send(pieces(), headers).finally(progress.finish);
}

/** A proxy's error page is not JSON. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Every attempt carries the same key, so one whose answer was lost is not stored twice. Gives the reply's JSON. */
export async function send(to: Destination, path: string, payload: Payload, stop?: AbortSignal): Promise<unknown> {
  const key = randomUUID();
  const deadline = AbortSignal.timeout(to.timeout * 1000);
  const signal = stop ? AbortSignal.any([stop, deadline]) : deadline;
  try {
    const reply = await pRetry(() => post(to, path, payload, key, signal), {
      retries: RETRIES,
      minTimeout: 500,
      signal,
      async shouldRetry({ error }) {
        if (signal.aborted || !isProblem(error) || !TRANSIENT.has(error.status)) return false;
        const waitMs = error instanceof Refusal ? error.retryAfterMs : 0;
        if (waitMs > to.timeout * 1000) return false;
        note(`${error.message} Trying again.`);
        await sleep(waitMs, undefined, { signal });
        return true;
      },
    });
    return parseJson(reply);
  } catch (error) {
    if (stop?.aborted) throw new Problem(499, 'Interrupted.');
    if (!deadline.aborted) throw error;
    throw new Problem(504, `${new URL(to.base).origin} did not take it within ${to.timeout} s. --timeout sets that.`);
  }
}
