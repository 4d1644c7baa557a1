import type { Exchange } from '../model';
import { partsOf } from '../address';
import type { TrackedResource } from '../resources/tracker';
import { groupBy } from '@/lib/core/collections';
import { ownName } from '../http/target';
import { lettersAndDigits } from '../text';
import { couldBe, type MergedError } from './merge';

/** An error quotes a response if it holds this many of its message's first letters and digits. */
const QUOTED = 320;
/** Only this many responses with one message, or resources with one name, are tried. More would single out none. */
const MOST_ALIKE = 100;
const MOST_MESSAGES = 500;

/** Finds the failed responses whose message an error's text repeats. */
export function quotationFinder<Item>(
  items: Item[],
  messageOf: (item: Item) => string | undefined,
): (text: string) => Item[] {
  const failed = items.filter((item) => messageOf(item));
  const byMessage = groupBy(failed, (item) => lettersAndDigits((messageOf(item) ?? '').slice(0, 600)).slice(0, QUOTED));
  const messages = [...byMessage].filter(([message]) => message.length >= 8).slice(-MOST_MESSAGES);
  return (text) => {
    const quoting = lettersAndDigits(text);
    return messages.flatMap(([message, quoted]) => (quoting.includes(message) ? quoted.slice(-MOST_ALIKE) : []));
  };
}

/** A shorter id, such as `1` or `web`, could be any word of a message. */
const SHORTEST_ID = 4;
const ID_LIKE = /\w(?:[\w.@/:-]{0,500}\w)?/g;

/** Finds the resources whose id a text quotes first: a message names its own object before any that holds it. */
function idFinder(identities: TrackedResource[]): (text: string) => string[] {
  const byId = groupBy(identities, ({ cloudId }) => ownName(cloudId ?? ''));
  return (text) => {
    const names = (text.slice(0, 2000).match(ID_LIKE) ?? []).map(ownName);
    const first = names.find((name) => name.length >= SHORTEST_ID && byId.has(name));
    return (first ? (byId.get(first) ?? []) : []).slice(0, MOST_ALIKE).map(({ address }) => address);
  };
}

/**
 * Completes the addresses that old cores print in part, and that no core prints for a failed destroy. Among the
 * resources that did not succeed, it takes the one of that name, or else the one whose request got the response that
 * the error quotes, or else the one being destroyed whose id it quotes.
 */
export function locateErrors(
  errors: MergedError[],
  identities: Iterable<TrackedResource>,
  exchanges: Exchange[],
): void {
  const unsure = errors.filter(
    ({ address, partialAddress, kind }) => kind === 'error' && (address === null || partialAddress),
  );
  if (unsure.length === 0) return;
  const unfinished = [...identities].filter(
    ({ activities }) => activities.length > 0 && activities.at(-1)?.outcome !== 'succeeded',
  );
  const byName = groupBy(unfinished, ({ address }) => partsOf(address).name);
  const isUnfinished = new Set(unfinished.map(({ address }) => address));
  const quotedBy = quotationFinder(
    exchanges.filter(({ address }) => address && isUnfinished.has(address)),
    ({ response }) => response?.error?.message,
  );
  const destroyedIn = idFinder(unfinished.filter(({ activities }) => activities.at(-1)?.action === 'delete'));

  for (const error of unsure) {
    const fits = (address: string): boolean =>
      error.address
        ? couldBe(error.address, address)
        : !error.resourceType || partsOf(address).type === error.resourceType;
    const named = error.address
      ? (byName.get(partsOf(error.address).name) ?? [])
          .slice(0, MOST_ALIKE)
          .map(({ address }) => address)
          .filter(fits)
      : [];
    const quoted = new Set(
      quotedBy(`${error.summary} ${error.detail}`).flatMap(({ address }) =>
        address && fits(address) ? [address] : [],
      ),
    );
    const destroyed = error.source ? [] : destroyedIn(`${error.summary} ${error.detail}`).filter(fits);
    const [address] = [named, [...quoted], destroyed].find((found) => found.length === 1) ?? [];
    if (address) Object.assign(error, { address, partialAddress: false, resourceType: partsOf(address).type });
  }
}
