import { percentDecoded } from '@/lib/core/decode';
import type { Placed } from '../dumps/dump-reader';
import type { RequestPart } from '../dumps/format';
import type { RequestSummary } from '../model';
import { clip } from '../text';
import { type Channel, channelOf } from './channel';
import { type Target, targetOf } from './target';
import type { Vocabulary } from './vocabulary';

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

/** What a request asks, however often it is sent. */
type Asking = Pick<Sent, 'signature' | 'target' | 'nameWord' | 'pathWords'> & Pick<RequestSummary, 'url' | 'object'>;

const READING_ACTION = /^(?:get|list|describe|head|test|search)/i;
const URL_LENGTH = 8192;
/** How much of a request's body is searched for the name of its object. */
const NAMING_BODY = 16_384;

/** The API's own verb, as in `iam.GetRole` or `/topics/orders:getIamPolicy`. */
const actionOf = (operation: string | null, url: string): string =>
  operation?.slice(operation.lastIndexOf('.') + 1) ?? /:(\w{1,40})(?:\?|$)/.exec(url)?.[1] ?? '';

function hash(text: string): number {
  let value = text.length;
  for (let at = 0; at < Math.min(text.length, 65_536); at += 1)
    value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return value;
}

function ask(request: Placed<RequestPart>, url: string, signature: string, vocabulary: Vocabulary): Asking {
  const { method, body, headers, operation } = request;
  const target = targetOf({ method, url, body: body.slice(0, NAMING_BODY), headers, operation });
  const object = `${target.service} ${target.name === null ? `${target.parent ?? ''}/${target.kind}` : `${target.kind}/${target.name}`}`;
  const nameWord = target.name ? vocabulary.idFor(target.name) : -1;
  const pathWords = vocabulary.idsFor(percentDecoded(url.slice(8).replace(/\?.*/, '')));
  return { url, signature, target, object, nameWord, pathWords };
}

/** Digests the requests of one run. */
export class RequestDigester {
  /** Providers read one object again and again, so each GET is worked out once. The key is its signature. */
  readonly #reads = new Map<string, Asking>();

  constructor(private readonly vocabulary: Vocabulary) {}

  digest(request: Placed<RequestPart>, provider: string | null, walk: number): Sent {
    const { method, line, endLine, readFrom, time, body, logger, rpc } = request;
    const operation = request.operation ? clip(request.operation, 200) : null;
    const { url, signature, target, object, nameWord, pathWords } = this.#askingOf(request, operation);
    const bodyWords = body ? this.vocabulary.idsFor(percentDecoded(body.slice(0, 2048))) : [];
    this.vocabulary.noteUse(nameWord < 0 ? pathWords : [nameWord].concat(pathWords), object);
    // Two creations in one collection are about two objects, though neither has a name yet.
    this.vocabulary.noteUse(bodyWords, target.name === null ? signature : object);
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
      reads: method === 'GET' || method === 'HEAD' || READING_ACTION.test(actionOf(operation, url)),
      nameWord,
      pathWords,
      bodyWords,
      rpc: rpc && structuredClone(rpc),
      servesResource: logger !== null && !logger.startsWith('backend') && !rpc?.name?.startsWith('Configure'),
      walk,
    };
  }

  #askingOf(request: Placed<RequestPart>, operation: string | null): Asking {
    const url = clip(request.url, URL_LENGTH);
    const signature = `${request.method} ${operation} ${hash(request.body)} ${url}`;
    if (request.method !== 'GET') return ask(request, url, signature, this.vocabulary);
    let asking = this.#reads.get(signature);
    if (!asking) this.#reads.set(signature, (asking = ask(request, url, signature, this.vocabulary)));
    return asking;
  }
}
