import type * as z from 'zod';
import { isProblem, type Problem } from '@/lib/core/errors';
import { PLAINLY } from '@/lib/core/plain-errors';
import { authorise, type Access, type Actor, type Demand, type Role } from '@/lib/features/auth/access';
import { openSubject, type Subject } from './subject';
import { requestJson } from '@/lib/platform/http/body';
import { InvalidInput, problemResponse } from '@/lib/platform/http/problem';

/** All that is known of a route without running it. It stays on the handler, as `definition`. */
export type RouteDefinition = {
  summary: string;
  access: Access;
  purpose?: Demand['purpose'];
  params?: z.ZodType;
  query?: z.ZodType;
  /** Keyed by lower-case name. */
  headers?: z.ZodType;
  /** Of a JSON body. */
  body?: z.ZodType;
  /** The media type of a body that the handler reads itself. */
  accepts?: string;
  /** These three describe the reply, and are not checked. */
  status?: number;
  response?: z.ZodType;
  produces?: string;
};

type Parsed<Schema, Otherwise> = Schema extends z.ZodType ? z.output<Schema> : Otherwise;

type Input<D extends RouteDefinition> = {
  request: Request;
  params: Parsed<D['params'], { id: string }>;
  query: Parsed<D['query'], undefined>;
  headers: Parsed<D['headers'], undefined>;
  body: Parsed<D['body'], undefined>;
  actor: D['access'] extends Role ? Actor : null;
  subject: D['access'] extends 'subject' ? Subject : null;
};

export type RouteHandler = ((request: Request, context: { params: Promise<unknown> }) => Promise<Response>) & {
  definition: RouteDefinition;
};

function parse(schema: z.ZodType, value: unknown): unknown {
  const { success, data, error } = schema.safeParse(value, PLAINLY);
  if (success) return data;
  throw new InvalidInput(error.issues.map(({ path, message }) => ({ path: path.join('.'), message })));
}

/** Authorises before it validates, so that a stranger learns nothing and no body is read for one. */
async function readInput(definition: RouteDefinition, request: Request, params: unknown): Promise<object> {
  const { access, purpose } = definition;
  const byRole = access !== 'public' && access !== 'subject';
  return {
    request,
    actor: byRole ? await authorise(request.headers, { role: access, method: request.method, purpose }) : null,
    subject: access === 'subject' ? await openSubject((params as { id: string }).id) : null,
    params: definition.params ? parse(definition.params, params) : params,
    query: definition.query && parse(definition.query, Object.fromEntries(new URL(request.url).searchParams)),
    headers: definition.headers && parse(definition.headers, Object.fromEntries(request.headers)),
    body: definition.body && parse(definition.body, await requestJson(request)),
  };
}

const absenceOf = (params: unknown): Promise<Problem | null> =>
  openSubject((params as { id: string }).id).then(
    () => null,
    (error: unknown) => (isProblem(error) && error.status < 500 ? error : null),
  );

/** Wraps every route handler. `handle` returns a Response, a value to send as JSON, or nothing for 204. */
export function route<const D extends RouteDefinition>(
  definition: D,
  handle: (input: Input<D>) => unknown,
): RouteHandler {
  async function handler(request: Request, context: { params: Promise<unknown> }): Promise<Response> {
    try {
      const result = await handle((await readInput(definition, request, await context.params)) as Input<D>);
      if (result instanceof Response) return result;
      if (result === undefined) return new Response(null, { status: 204 });
      return Response.json(result, { status: definition.status ?? 200 });
    } catch (error) {
      // A log that is deleted while it is being read looks like an outage of the log store.
      const mayBeGone = definition.access === 'subject' && isProblem(error) && error.status === 503;
      return problemResponse((mayBeGone && (await absenceOf(await context.params))) || error);
    }
  }
  return Object.assign(handler, { definition });
}
