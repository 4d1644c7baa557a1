import type { Exchange } from '@/lib/core/tflog/model';

/** `Exchange.request.object` is a service, a kind and a name: "pubsub topic/orders". */
const OBJECT = /^\S* ([^/]*)\/(.*)$/s;
const READING_ACTION = /^(?:get|list|describe|head|test|search|lookup|query|batchGet)/i;
const CREATING_ACTION = /^(?:create|put|run|register|allocate|request|import)/i;

export const hostOf = ({ request }: Exchange): string => /^\w+:\/\/([^/?]*)/.exec(request?.url ?? '')?.[1] ?? '';

export const pathOf = ({ request }: Exchange): string => request?.url.replace(/^\w+:\/\/[^/?]*|\?.*/g, '') ?? '';

/** The kind of object and its own name, both in lower case. */
export function objectOf({ request }: Exchange): { kind: string; name: string } {
  const { 1: kind = '', 2: name = '' } = OBJECT.exec(request?.object ?? '') ?? [];
  return { kind, name };
}

/** The API's own verb where it has one: `CreateRole`, or the `setIamPolicy` after a path's colon. */
export const actionOf = (exchange: Exchange): string | undefined =>
  exchange.request?.operation?.replace(/^.*\./, '') ?? /:([a-zA-Z]+)$/.exec(pathOf(exchange))?.[1];

export function reads(exchange: Exchange): boolean {
  const method = exchange.request?.method;
  return method === 'GET' || method === 'HEAD' || READING_ACTION.test(actionOf(exchange) ?? '');
}

export const deletes = (exchange: Exchange): boolean =>
  exchange.request?.method === 'DELETE' || /^delete/i.test(actionOf(exchange) ?? '');

/** Whether the request has the form of a creation. A PUT may also be an update, which only its resource can tell. */
export function mayCreate(exchange: Exchange): boolean {
  const action = actionOf(exchange);
  return action ? CREATING_ACTION.test(action) : ['POST', 'PUT'].includes(exchange.request?.method ?? '');
}

export const succeeded = ({ response }: Exchange): boolean =>
  response !== null && response.status < 300 && response.error === null;

export const sentLine = ({ request, response }: Exchange): number => (request ?? response)?.line ?? 0;

export const lastLine = ({ request, response }: Exchange): number => (response ?? request)?.line ?? 0;

/** Whether two requests ask the same of the same object. Their bodies may differ. */
export function areAlike({ request: one }: Exchange, { request: other }: Exchange): boolean {
  if (!one || !other) return false;
  const place = (url: string): string => url.replace(/\?.*/, '');
  return (
    one.method === other.method &&
    one.operation === other.operation &&
    one.object === other.object &&
    place(one.url) === place(other.url)
  );
}
