import { partsOf } from '../address';
import type { Sent } from '../http/sent';
import { lettersAndDigits } from '../text';
import type { Activity, TrackedResource } from './tracker';

// Scores are rough log-odds: they add up, and only their differences matter.

/** Requests that one resource must have sent: those of one provider call, or those about one object. */
export type RequestGroup = {
  requests: Sent[];
  first: Sent;
  /** The object's names, from its requests and from the reply that created it. */
  names: string[];
  /** The words of those names, or else of its parent's. */
  words: string[];
  /** What the replies call the object, where the requests know it only by an id. Letters and digits alone. */
  titles: string[];
  start: number | null;
  lastSent: number | null;
  /** When the last response came, unless its pairing is a guess. */
  end: number | null;
  failed: boolean;
  writes: boolean;
  deletes: boolean;
};

/** Providers' lines are relayed, so they can be stamped a little after Terraform has moved on. */
export const RELAY_LAG_MS = 250;
/** Two stamps this close may be in either order. */
export const CLOCK_JITTER_MS = 2;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]{2,}\d*|\d{2,}/g) ?? [];

/** What would otherwise be worked out again for each group that is compared with a resource. */
export type Traits = {
  /** The words of its address that the author chose: module keys, name and key. */
  label: string[];
  /** Its key, or else its name, and the names that its plan gives it. Letters and digits alone. */
  titles: string[];
  knowsOwnName: boolean;
  isData: boolean;
};

export function traitsOf({ address, type, names }: TrackedResource): Traits {
  const { name, key, isData } = partsOf(address);
  const ownNames = [...names.keys()].filter((own) => names.get(own));
  return {
    label: wordsOf(address.replace(`${type}.`, '').replace(/\b(?:module|data)\./g, '')),
    titles: [key || name, ...ownNames].map(lettersAndDigits),
    knowsOwnName: ownNames.length > 0,
    isData,
  };
}

export const TYPE = {
  /** The provider logged this type with the request. */
  logged: 4,
  /** google_pubsub_topic, for a request about a topic. */
  endsInKind: 4,
  /** aws_iam_role_policy, for a request about a role. */
  hasKind: 2,
  /** azuread_group, for the list of a group's owners. */
  endsInParentKind: 1,
  hasService: 1.5,
  /** Timing alone never makes up for this, but a name does. */
  otherKind: -7,
};
/** Provider and type share this many first letters, as google-beta and google_project, or azurerm and its types, do. */
const PROVIDER_LETTERS = 4;

export function typeFit({ first: { target, rpc, provider } }: RequestGroup, type: string): number {
  if (rpc?.resourceType) return rpc.resourceType === type ? TYPE.logged : -Infinity;
  if (provider && !type.startsWith(provider.slice(0, PROVIDER_LETTERS))) return -Infinity;
  const joined = type.replaceAll('_', '');
  const has = (word: string): boolean => word.length > 1 && joined.includes(word);
  const service = has(target.service) && target.service !== 'iam' ? TYPE.hasService : 0;
  const isIamType = /_iam_(?:member|binding|policy|audit_config)$/.test(type);
  if (isIamType !== (target.kind === 'iam')) return TYPE.otherKind;
  if (isIamType) return (has(target.parentKind) ? TYPE.endsInKind : 0) + service;
  if (target.kind !== '' && joined.endsWith(target.kind)) return TYPE.endsInKind + service;
  if (has(target.kind)) return TYPE.hasKind + service;
  if (target.name === null && has(target.parentKind) && joined.endsWith(target.parentKind))
    return TYPE.endsInParentKind + service;
  return service > 0 || (target.kind === 'operation' && target.service !== '') ? service : TYPE.otherKind;
}

const NAME = {
  /** The resource's id or planned name is the object's. */
  own: 8,
  /** The same, but so short, like version 1, that other objects have it too. */
  ownButShort: 1,
  ownWithParent: 2,
  /** A list or a creation under the resource's own object. */
  ownsParent: 7,
  /** The reply calls the object just what the address or the plan calls the resource. */
  title: 6,
  /** The resource has the name in another of its attributes. */
  mentioned: 3,
  /** The resource is known to have another name. */
  other: -4,
  parentMentioned: 3,
  /** Nearly everything is in the project, so naming it says little. */
  projectMentioned: 0.5,
  eachWordOfAddress: 3,
  mostForWords: 6,
};
const LONGEST_SHORT_NAME = 2;

function nameFit(
  { names, words, titles, first: { target } }: RequestGroup,
  identity: TrackedResource,
  traits: Traits,
): number {
  const parent = identity.names.get(target.parent ?? '');
  const inProject = target.parentKind === 'project';
  if (names.some((name) => identity.names.get(name))) {
    const isShort = names.every((name) => name.length <= LONGEST_SHORT_NAME);
    return (isShort ? NAME.ownButShort : NAME.own) + (parent === undefined ? 0 : NAME.ownWithParent);
  }
  if (target.name === null && parent === true && !inProject) return NAME.ownsParent;
  let score = 0;
  if (titles.some((title) => traits.titles.includes(title))) score += NAME.title;
  else if (names.some((name) => identity.names.has(name))) score += NAME.mentioned;
  else if (traits.knowsOwnName && target.name !== null) score += NAME.other;
  if (parent !== undefined) score += inProject ? NAME.projectMentioned : NAME.parentMentioned;
  const shared = traits.label.reduce((count, word) => (words.includes(word) ? count + 1 : count), 0);
  return score + Math.min(NAME.mostForWords, NAME.eachWordOfAddress * shared);
}

const TIME = {
  /** For no gap at all. It falls with the logarithm of the gap, at this rate. */
  noGap: 5,
  falloff: 1.3,
  /** From a resource's start to its first request, and from its last reply to its end. */
  usualStartGapMs: 15,
  usualEndGapMs: 8,
  /** Many resources start together, so a start tells half as much as an end. */
  startShare: 0.5,
  justBeforeStart: -5,
  justAfterEnd: -3,
  outside: -12,
};

/** A provider starts at once, and Terraform moves on as soon as it returns. Longer gaps are rarer, but do occur. */
const closeness = (gap: number, usualMs: number): number =>
  Math.max(0, TIME.noGap - TIME.falloff * Math.log1p(Math.abs(gap) / usualMs));

function timeFit({ start, lastSent, end }: RequestGroup, activity: Activity): number {
  if (start === null || lastSent === null || activity.start === null) return 0;
  if (start < activity.start - CLOCK_JITTER_MS)
    return start < activity.start - RELAY_LAG_MS ? TIME.outside : TIME.justBeforeStart;
  const opening = activity.presumed ? 0 : closeness(start - activity.start, TIME.usualStartGapMs) * TIME.startShare;
  const overrun = (end ?? lastSent) - (activity.end ?? activity.overBy ?? Infinity);
  if (overrun > RELAY_LAG_MS) return TIME.outside;
  const closing = end === null || activity.end === null ? 0 : closeness(overrun, TIME.usualEndGapMs);
  return opening + closing + (overrun > CLOCK_JITTER_MS ? TIME.justAfterEnd : 0);
}

const ACTION = { writeInRefresh: -8, deleteInCreate: -2, bothFailed: 3, onlyRequestFailed: -4 };

function actionFit(
  { writes, deletes, failed }: RequestGroup,
  { action, outcome }: Activity,
  { isData }: Traits,
): number {
  if (writes && action === 'read' && !isData) return ACTION.writeInRefresh;
  if (deletes && action === 'create') return ACTION.deleteInCreate;
  if (!writes || !failed) return 0;
  return outcome === 'failed' ? ACTION.bothFailed : outcome === 'succeeded' ? ACTION.onlyRequestFailed : 0;
}

/** How well a group of requests fits an activity. `typeScore` is its `typeFit`. */
export const ownerFit = (group: RequestGroup, activity: Activity, traits: Traits, typeScore: number): number =>
  typeScore + nameFit(group, activity.identity, traits) + timeFit(group, activity) + actionFit(group, activity, traits);
