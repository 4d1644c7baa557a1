import { groupBy } from '@/lib/core/collections';
import { formatClock, formatDuration, plural } from '@/lib/core/format';
import type { Exchange } from '@/lib/core/tflog/model';
import type { Observation } from '../model';
import type { Casualty } from '../scene/casualties';
import { hostOf, lastLine, pathOf, sentLine, succeeded } from '../scene/exchanges';
import type { Scene } from '../scene/scene';
import { code, statusName } from '../wording';

/** AWS refuses a stale or unknown token with 400 or 403, so its codes must tell. */
const AWS_REFUSAL = /^(?:ExpiredToken|RequestExpired|InvalidClientTokenId|UnrecognizedClient|InvalidToken|AuthFailure)/;
// ExpiredTokenException      ACCESS_TOKEN_EXPIRED      ExpiredAuthenticationToken
const EXPIRY_CODE = /\b(?:Expired\w*Token\w*|\w*TOKEN_EXPIRED|RequestExpired)\b/;
const EXPIRY_WORDS = /\b(?:token|credentials?|session)\b.{0,60}\bexpired\b/i;

const CURE =
  'Get fresh credentials and run again; what was finished is in the state. For long runs, use credentials that last longer, or a kind that the provider can renew by itself rather than a fixed token.';
const SETTLES = { class: 'credentials' } as const;

const isRefusal = ({ response }: Exchange): boolean =>
  response?.status === 401 || AWS_REFUSAL.test(response?.error?.reason ?? '');
const signsIn = (exchange: Exchange): boolean => /\/(?:token|oauth2?|login)\b/i.test(pathOf(exchange));
const saysExpired = (text: string): boolean => EXPIRY_CODE.test(text) || EXPIRY_WORDS.test(text);

function fromCalls(exchanges: Exchange[], scene: Scene): Observation[] {
  if (!exchanges.some(isRefusal)) return [];
  const calls = exchanges.filter((exchange) => exchange.request && exchange.response && !signsIn(exchange));
  const lastGood = calls.findLast(succeeded);
  // A call that was on its way when the first refusal came may still have got through.
  const refusals = calls.filter(
    (exchange) => isRefusal(exchange) && lastGood && lastLine(exchange) > sentLine(lastGood),
  );
  const [first] = refusals;
  if (!first || !lastGood) return [];
  const before = calls.filter((exchange) => succeeded(exchange) && sentLine(exchange) < lastLine(first));
  const { reason, message } = first.response?.error ?? {};
  // Another host may be served by another configuration of the provider, whose credentials never worked.
  const workedBefore = before.some((exchange) => hostOf(exchange) === hostOf(first));
  const refused = new Set(refusals);
  const explains = scene.casualties.filter(({ cause }) => cause && refused.has(cause));
  if (explains.length === 0 || !(workedBefore || saysExpired(`${reason} ${message}`))) return [];

  const [time, start] = [first.response?.time ?? null, scene.run.start];
  const when =
    time !== null && start !== null
      ? ` at ${formatClock(time).slice(0, 8)} UTC, ${formatDuration(time - start)} in`
      : '';
  return [
    {
      subject: first.provider ?? '',
      explains,
      text: `The credentials stopped working during the run${when}. ${plural(before.length, 'call')} had succeeded, and from then on every call was refused with ${statusName(first)} (${plural(refusals.length, 'call')}).`,
      cure: CURE,
      settles: SETTLES,
      lines: [lastLine(lastGood), ...refusals.map(lastLine)],
      exchanges: [lastGood, ...refusals].map(({ id }) => id),
    },
  ];
}

function fromConsole(casualties: Casualty[], scene: Scene): Observation[] {
  const [first] = casualties;
  const prefix = `${first?.type?.split('_')[0]}_`;
  const done = scene.resources.filter(
    ({ type, action, outcome }) => type.startsWith(prefix) && action !== 'read' && outcome === 'succeeded',
  );
  const last = done.at(-1);
  if (!first || !last) return [];
  const named = EXPIRY_CODE.exec(first.text)?.[0];
  return [
    {
      subject: prefix,
      explains: casualties,
      text: `The credentials expired during the run. ${plural(done.length, 'change')} had gone through, and then ${plural(casualties.length, 'resource was', 'resources were')} refused${named ? ` with ${code(named)}` : ''}.`,
      cure: CURE,
      settles: SETTLES,
      lines: [last.line, ...casualties.map(({ line }) => line)],
      exchanges: [],
    },
  ];
}

/** Calls succeed, and then from one moment all are refused as unauthenticated. */
export function expiredMidRun(scene: Scene): Observation[] {
  if (scene.casualties.length === 0) return [];
  if (scene.exchanges.length > 0)
    return [...groupBy(scene.exchanges, ({ provider }) => provider).values()].flatMap((own) => fromCalls(own, scene));
  const expired = scene.casualties.filter(({ type, text }) => type !== null && saysExpired(text));
  return [...groupBy(expired, ({ type }) => type?.split('_')[0]).values()].flatMap((own) => fromConsole(own, scene));
}
