import { setTimeout as sleep } from 'node:timers/promises';
import { once } from 'es-toolkit/function';
import pRetry from 'p-retry';
import * as z from 'zod';
import { isProblem, Problem } from '@/lib/core/errors';
import { type CommentFacts, toComment } from '@/lib/views/export/comment';
import { type Origin, stackLabel } from '../ci/origin';
import { Api, RateLimit } from './api';
import { forgeOf } from './forge';
import { keyOf, marker, readMarker, settles, type Standing } from './marker';

export type News = Omit<CommentFacts, 'stack' | 'commit' | 'jobUrl'> & { command: string | null };

const RETRIES = 3;

const author = z.object({ id: z.number().optional(), type: z.string().optional() });
/** GitHub names the author `user`. */
const commentSchema = z.object({
  id: z.number(),
  body: z.string().nullish(),
  user: author.nullish(),
  author: author.nullish(),
});
const requestSchema = z.object({ number: z.number().optional(), iid: z.number().optional(), state: z.string() });

const hasStatus = (error: unknown, status: number): boolean => isProblem(error) && error.status === status;

/** For a job that a push started, such as the apply after a merge. */
async function requestOfCommit(api: Api, commit: string | undefined): Promise<string> {
  const found = commit ? (await api.get(api.forge.requestsOf(commit), z.array(requestSchema))).reply : [];
  const request = found.find(({ state }) => state.startsWith('open')) ?? found[0];
  const number = request?.iid ?? request?.number;
  if (number === undefined) throw new Problem(400, `This job has no ${api.forge.noun}. --pull-request names one.`);
  return String(number);
}

/** The token's own account. An app's token, such as a workflow's, has none and is refused with 403. */
async function whoAmI(api: Api): Promise<number | 'an app' | undefined> {
  try {
    return (await api.get('/user', author)).reply.id;
  } catch (error) {
    if (hasStatus(error, 403)) return 'an app';
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

/** Anyone can paste the marker, and could later rewrite the advice in a comment of theirs. So the author counts too. */
async function findOwn(api: Api, request: string, key: string): Promise<(Standing & { id: number }) | null> {
  const me = once(() => whoAmI(api));
  for await (const comment of api.list(api.forge.comments(request), commentSchema)) {
    const standing = readMarker(comment.body ?? '', key);
    if (!standing) continue;
    const { id, type } = comment.user ?? comment.author ?? {};
    if (type === 'Bot' || [id, undefined].includes((await me()) as number)) return { ...standing, id: comment.id };
  }
  return null;
}

/** Gives what was done, as a sentence, or null where there was nothing to say. */
async function write(api: Api, origin: Origin, news: News): Promise<string | null> {
  const { forge } = api;
  const { stack, folder, workspace, commit, jobUrl } = origin;
  const key = keyOf(stack ? [stack] : [folder, workspace]);
  const request = origin.pullRequest || (await requestOfCommit(api, commit));
  const where = `${forge.noun} ${request}`;
  const earlier = await findOwn(api, request, key);

  const failing = news.state !== 'passed';
  const showsPlan = news.command === 'plan' && news.analysis.plans.some(({ changes }) => changes.length > 0);
  if (!failing && !earlier && !showsPlan) return null;
  if (!failing && earlier && !settles(news.command, earlier) && (earlier.failing || !showsPlan))
    return earlier.failing ? `The comment on ${where} stays until ${earlier.command} passes.` : null;

  const state = !failing && earlier?.failing ? 'resolved' : news.state;
  const text = toComment({ ...news, state, stack: stackLabel(origin), commit, jobUrl });
  const body = { body: `${marker(key, { failing, command: news.command })}\n${text}` };
  try {
    if (earlier) await api.send(forge.editMethod, forge.comment(request, earlier.id), body);
    if (earlier) return `Updated the comment on ${where}.`;
  } catch (error) {
    // Someone deleted it just now.
    if (!hasStatus(error, 404)) throw error;
    if (!failing && !showsPlan) return null;
  }
  await api.send('POST', forge.comments(request), body);
  return `Commented on ${where}.`;
}

/** Keeps one comment for the stack. Each attempt looks for it anew, so a post whose answer was lost is not repeated. */
export async function keepComment(origin: Origin, news: News, seconds: number): Promise<string | null> {
  const deadline = Date.now() + seconds * 1000;
  const signal = AbortSignal.timeout(seconds * 1000);
  const api = new Api(forgeOf(process.env, origin.repository), signal);
  try {
    return await pRetry(() => write(api, origin, news), {
      retries: RETRIES,
      minTimeout: 500,
      signal,
      async shouldRetry({ error }) {
        if (!(error instanceof RateLimit)) return isProblem(error) && error.status >= 500;
        if (Date.now() + error.waitMs >= deadline) return false;
        await sleep(error.waitMs, undefined, { signal });
        return true;
      },
    });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Problem(504, `${api.forge.name} did not take it within ${seconds} s.`);
  }
}
