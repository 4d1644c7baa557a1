import type { Placed } from '../dumps/dump-reader';
import type { RequestPart, ResponsePart } from '../dumps/format';
import { headerValue } from '../dumps/wire';
import type { RequestSummary, ResponseSummary } from '../model';
import { clip, detach } from '../text';
import { readApiError, readOperationError } from './api-error';
import { jsonString } from './json-string';
import { ownName, percentDecoded, type Target, targetOf } from './target';
import type { Vocabulary } from './vocabulary';

type Channel = {
  /** Requests and responses pair only within one channel. */
  channel: string;

  provider: string | null;
};

/** What pairing and attribution need of a request once its body is gone. */
export type Sent = Channel & {
  summary: RequestSummary;
  target: Target;
  /** Equal for a request and its retries. */
  signature: string;
  reads: boolean;
  nameWord: number;
  pathWords: number[];
  bodyWords: number[];
  rpc: RequestPart['rpc'];
  /** False for the calls of Terraform itself, of its backend, and of a provider that is signing in. */
  servesResource: boolean;
  /** The graph walk, counted from the start of the run. */
  walk: number;
};

export type Received = Channel & {
  summary: ResponseSummary;
  words: number[];
  /** The name that the body gives to the object it describes. */
  identity: string | null;
  shape: 'error' | 'empty' | 'operation' | 'policy' | 'list' | 'object';
  /** The last path segment of the long-running operation to poll. */
  operationId: string | null;
  /** From the body's `kind` or XML root, in lower case. */
  kind: string;
  durationMs: number | null;
  keyName: string | null;
  /** The words of the provider's next remark, and the pause that it announced before a retry. */
  afterWords: number[];
  retryWaitMs: number | null;
};

const URL_LENGTH = 8192;
/** How much of a request's body is searched for the name of its object. */
const NAMING_BODY = 16_384;
const AWS_IDENTITY =
  /<(?![rR]equest|owner)\w{1,40}(?:Name|Id|Url)>([^<]{1,500})|"\w{1,40}(?:Url|Arn)": ?"([^"]{1,500})"/;
const KIND = /"kind": ?"([^"]{1,80})"|<(\w{1,80})Response[ >]/;
const LIST = /^\s*(?:\[|\{\s*(?:"(?:kind|@odata\.context)": ?"[^"]{0,300}",\s*)?"\w{1,60}": ?\[)/;

const LIST_END = /\]\s{0,4}(?:,\s{0,4}"[\w@.]{0,40}(?:Token|Link|Size)": ?[^\]{,]{1,500})?\}?$/;

function hash(text: string): number {
  let value = text.length;
  for (let at = 0; at < Math.min(text.length, 65_536); at += 1)
    value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return value;
}

const channelOf = (key: string | undefined, provider: string | null): string =>
  key === undefined ? (provider ?? '') : detach(`${provider ?? ''} ${key}`);

export function digestRequest(
  request: Placed<RequestPart>,
  provider: string | null,
  walk: number,
  vocabulary: Vocabulary,
): Sent {
  const { method, line, endLine, readFrom, time, body } = request;
  const url = clip(request.url, URL_LENGTH);
  const target = targetOf({
    method,
    url,
    body: body.slice(0, NAMING_BODY),
    headers: request.headers,
    operation: request.operation,
  });

  const object = `${target.service} ${target.name === null ? `${target.parent ?? ''}/${target.kind}` : `${target.kind}/${target.name}`}`;
  const operation = request.operation ? clip(request.operation, 200) : null;
  const action = operation?.slice(operation.lastIndexOf('.') + 1) ?? /:(\w{1,40})(?:\?|$)/.exec(url)?.[1] ?? '';
  const signature = `${method} ${operation} ${hash(body)} ${url}`;
  // Two creations in one collection are about two objects, though neither has a name yet.
  const subject = target.name === null && body ? signature : object;
  return {
    channel: channelOf(request.key, provider),
    provider,
    summary: {
      method: clip(method, 12),
      url,
      operation,
      object,
      line,
      endLine,
      readFrom,
      time,
      bodyLength: body.length,
    },
    target,
    signature,
    reads: method === 'GET' || method === 'HEAD' || /^(?:get|list|describe|head|test|search)/i.test(action),
    nameWord: target.name ? vocabulary.add(target.name, object) : -1,
    pathWords: vocabulary.addAll(percentDecoded(url.slice(8).replace(/\?.*/, '')), object),
    bodyWords: body ? vocabulary.addAll(percentDecoded(body.slice(0, 2048)), subject) : [],
    rpc: request.rpc && structuredClone(request.rpc),
    servesResource:
      request.logger !== null && !request.logger.startsWith('backend') && !request.rpc?.name?.startsWith('Configure'),
    walk,
  };
}

function shapeOf(status: number, head: string, isOperation: boolean): Received['shape'] {
  if (status >= 400) return 'error';
  if (isOperation) return 'operation';
  if (/^\s*(?:\{\s*\})?$/.test(head.slice(0, 20))) return 'empty';
  if (
    /^\s*\{(?:\s*"(?:version|etag|kind|resourceId)": ?[^,\n]{1,200},?){1,4}\s*(?:"(?:bindings|auditConfigs)"|\})/.test(
      head,
    ) &&
    head.includes('"etag"')
  )
    return 'policy';
  return LIST.test(head) && LIST_END.test(head.slice(-600)) ? 'list' : 'object';
}

export function digestResponse(
  response: Placed<ResponsePart>,
  provider: string | null,
  vocabulary: Vocabulary,
): Received {
  const { status, line, endLine, readFrom, time, body, headers } = response;
  const head = body.length > 6000 ? `${body.slice(0, 4000)}\n${body.slice(-2000)}` : body;
  const statusText = clip(response.statusText, 200);
  const reference = jsonString(head, 'name') ?? jsonString(head, 'id') ?? AWS_IDENTITY.exec(head)?.findLast(Boolean);
  const kind = KIND.exec(head)?.findLast(Boolean)?.toLowerCase() ?? '';
  const describesOperation = kind.endsWith('#operation') || /(?:^|\/)operations\/|^operation-/.test(reference ?? '');
  const pollUrl =
    status > 200 && status < 300
      ? (headerValue(headers, 'azure-asyncoperation') ??
        (status === 202 ? headerValue(headers, 'location') : undefined))
      : undefined;
  const operationId = pollUrl?.replace(/\?.*/, '') ?? (describesOperation ? reference : undefined);
  const shape = shapeOf(status, head, describesOperation);
  const mayHaveFailed = describesOperation || /"status": ?"Failed"/.test(head);
  const error = shape === 'error' ? readApiError(body, statusText) : mayHaveFailed ? readOperationError(body) : null;
  return {
    channel: channelOf(response.key, provider),
    provider,
    keyName: response.keyName ?? null,
    summary: { status, statusText, line, endLine, readFrom, time, bodyLength: body.length, error },
    words: vocabulary.knownIn(head),
    identity: reference && (shape === 'object' || shape === 'operation') ? ownName(reference) : null,
    shape,
    operationId: operationId ? ownName(operationId) : null,
    kind: detach(kind),
    durationMs: response.durationMs ?? null,
    afterWords: [],
    retryWaitMs: null,
  };
}
