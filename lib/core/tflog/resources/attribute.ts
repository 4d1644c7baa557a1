import type { Sent } from '../http/sent';
import { bestAssignment, margins, type Option } from '../pairing/assignment';
import type { Pairs } from '../pairing/pair';
import { firstPast, groupBy, pushTo } from '@/lib/core/collections';
import {
  CLOCK_JITTER_MS,
  ownerFit,
  RELAY_LAG_MS,
  type RequestGroup,
  type Traits,
  traitsOf,
  typeFit,
  wordsOf,
} from './owner-fit';
import { groupRequests, operationStarters, groupOf } from './request-groups';
import type { Activity, TrackedResource } from './tracker';

export type Owners = Map<Sent, Activity>;

/** A group is scored against this many of the activities that started last, and those that share a word with it. */
const RECENT = 48;
/** A word that more activities than this have singles out none. */
const MOST_PER_WORD = 24;
/** Groups are assigned this many at a time, which keeps the work linear. */
const BATCH = 200;
/** Below this, nothing but the time speaks for the resource. */
const LEAST_SCORE = 1;
/** The best resource must lead the next by this much. */
const SURE_MARGIN = 1.5;
/** Added for the only activity that spans the request. It makes up for a type that does not fit. */
const ONLY_ONE_RUNNING = 7;

/** Finds the few activities worth scoring for a group: those that share a name with it, and those just started. */
class Candidates {
  readonly #byWord = new Map<string, number[]>();
  readonly #traits = new Map<TrackedResource, Traits>();

  constructor(readonly activities: Activity[]) {
    activities.forEach(({ identity }, index) => {
      const traits = this.#traits.get(identity) ?? traitsOf(identity);
      this.#traits.set(identity, traits);
      const file = (word: string): void => {
        if (this.#byWord.get(word)?.at(-1) !== index) pushTo(this.#byWord, word, index);
      };
      identity.names.forEach((_, name) => file(name));
      traits.label.forEach(file);
      traits.titles.forEach(file);
    });
  }

  optionsFor(group: RequestGroup): Option[] {
    const running = this.#running(group);
    const columns = this.#named(group);
    for (const column of running) columns.add(column);
    const options: Option[] = [];
    const typeScores = new Map<string, number>();
    columns.forEach((column) => {
      const activity = this.activities[column] as Activity;
      if (activity.action === 'read' && activity.walk !== group.first.walk) return;
      const { type } = activity.identity;
      let typeScore = typeScores.get(type);
      if (typeScore === undefined) typeScores.set(type, (typeScore = typeFit(group, type)));
      const traits = this.#traits.get(activity.identity) as Traits;
      const isOnlyOne = running.length === 1 && running[0] === column && !activity.presumed && activity.end !== null;
      const score = ownerFit(group, activity, traits, typeScore) + (isOnlyOne ? ONLY_ONE_RUNNING : 0);
      if (score > LEAST_SCORE - SURE_MARGIN) options.push({ column, score });
    });
    return options;
  }

  #named({ names, titles, first }: RequestGroup): Set<number> {
    const all = names.concat(first.target.parent ?? '');
    const named = new Set<number>();
    for (const word of all.concat(wordsOf(all.join(' ')), titles)) {
      const columns = this.#byWord.get(word) ?? [];
      if (columns.length <= MOST_PER_WORD) for (const column of columns) named.add(column);
    }
    return named;
  }

  #running({ start, first }: RequestGroup): number[] {
    const low = firstPast(this.activities, (activity) =>
      start !== null && activity.start !== null
        ? activity.start > start + CLOCK_JITTER_MS
        : activity.line > first.summary.line,
    );
    const running: number[] = [];
    for (let index = low - 1; index >= Math.max(0, low - RECENT); index -= 1) {
      const { end, overBy } = this.activities[index] as Activity;
      if ((end ?? overBy ?? Infinity) >= (start ?? 0) - RELAY_LAG_MS) running.push(index);
    }
    return running;
  }
}

/** Requests about one object may come from two resources in turn, as from a group's rule and then from the group. */
function isOutOfTurn({ rpc, summary: { time } }: Sent, { start, overBy = Infinity }: Activity): boolean {
  if (rpc?.id || time === null) return false;
  return time > overBy + CLOCK_JITTER_MS || time < (start ?? -Infinity) - RELAY_LAG_MS;
}

/** A resource manages one object, so no two groups about objects of one kind are given the same resource. */
function assign(groups: RequestGroup[], candidates: Candidates, owners: Owners, taken: Set<number>): void {
  const rows = groups.map((group) => candidates.optionsFor(group).filter(({ column }) => !taken.has(column)));
  const columns = bestAssignment(rows, LEAST_SCORE);
  const lead = margins(rows, columns);
  groups.forEach(({ requests }, row) => {
    const column = columns[row] ?? -1;
    const activity = candidates.activities[column];
    if (!activity || (lead[row] ?? 0) < SURE_MARGIN) return;
    taken.add(column);
    for (const request of requests) if (!isOutOfTurn(request, activity)) owners.set(request, activity);
  });
}

/** For a group that several resources share, or that is not its resource's main object. */
function assignAlone(group: RequestGroup, candidates: Candidates, owners: Owners): void {
  const [best, second] = candidates.optionsFor(group).sort((one, other) => other.score - one.score);
  const activity = best && candidates.activities[best.column];
  if (!activity || best.score < LEAST_SCORE || best.score - (second?.score ?? -Infinity) < 2 * SURE_MARGIN) return;
  for (const request of group.requests) owners.set(request, activity);
}

/** Gives each request the activity that sent it, where the log leaves little doubt. */
export function attribute(requests: Sent[], pairs: Pairs, activities: Activity[]): Owners {
  const owners: Owners = new Map();
  if (activities.length === 0) return owners;
  const candidates = new Candidates(activities);
  const groups = groupRequests(
    requests.filter(({ servesResource }) => servesResource),
    pairs,
    new Set(activities.map(({ identity }) => identity.type)),
  );
  const isShared = ({ names, first }: RequestGroup): boolean =>
    !first.rpc?.id && names.length === 0 && (first.reads || first.target.kind === 'iam');
  const kindOf = ({ first: { walk, rpc, target } }: RequestGroup): string =>
    `${walk} ${rpc?.id ? `${rpc.name} ${rpc.resourceType}` : `${target.service} ${target.kind}`}`;

  for (const rivals of groupBy(
    groups.filter((group) => !isShared(group)),
    kindOf,
  ).values()) {
    const taken = new Set<number>();
    for (let at = 0; at < rivals.length; at += BATCH) assign(rivals.slice(at, at + BATCH), candidates, owners, taken);
  }
  // A group that fits no one resource may be several resources' reads of one object.
  for (const group of groups.filter(({ first }) => !first.rpc?.id)) {
    for (const request of group.requests)
      if (!owners.has(request)) assignAlone(groupOf([request], pairs), candidates, owners);
  }
  for (const [poll, starter] of operationStarters(requests, pairs)) {
    const owner = owners.get(starter);
    if (owner) owners.set(poll, owner);
  }
  return owners;
}
