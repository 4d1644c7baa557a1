import { memoize } from 'es-toolkit';
import { detach } from '@/lib/core/detach';
import { clip } from '@/lib/core/tflog/text';
import { type AttributeChange, type ChangeAction, type PlannedChange, type PlanTotals, UNKNOWN_VALUE } from './model';

const LONGEST_ADDRESS = 3000;
const LONGEST_VALUE = 300;
/** How much of two long values is kept before the place where they part. */
const SHARED_LEAD = 40;
const MOST_VALUES = 100;
const MOST_NAMES = 200;
const MOST_NOTES = 5;
/** Characters of values for one plan. Edits have their own share, so that many creations cannot crowd them out. */
const BUDGETS = { edits: 2_000_000, others: 2_000_000, unknowns: 200_000 };

const isEdit = (action: ChangeAction): boolean => action === 'update' || action === 'replace';

/** The attribute or block of the resource itself that a path begins with. */
export const topLevelName = (path: string): string => /^[^.[]*/.exec(path)?.[0] ?? path;

function clipAtDifference(before: string | null, after: string | null): [string | null, string | null] {
  let shared = 0;
  if (before && after) while (shared < before.length && before[shared] === after[shared]) shared += 1;
  const from = shared > LONGEST_VALUE - SHARED_LEAD ? shared - SHARED_LEAD : 0;
  const cut = (value: string | null): string | null =>
    value && clip(from > 0 ? `…${value.slice(from)}` : value, LONGEST_VALUE);
  return [cut(before), cut(after)];
}

function addName(names: string[], name: string): void {
  if (names.length < MOST_NAMES && !names.includes(name)) names.push(clip(name, LONGEST_VALUE));
}

export type ChangeStart = Pick<PlannedChange, 'address' | 'action' | 'line' | 'deposed'>;

/** One run's plan while it is read, in whichever form. A change that is printed twice counts once. */
export class PlanDraft {
  readonly changes = new Map<string, PlannedChange>();
  readonly drift = new Map<string, PlannedChange>();
  /** Where the plan begins. Null until there is one. */
  line: number | null = null;
  totals: PlanTotals | null = null;
  /** The changes of a large plan repeat the same few paths and values, which would take half of its memory. */
  readonly #oneCopyOf = memoize((text: string): string => text);
  readonly #spent = { edits: 0, others: 0, unknowns: 0 };

  begin(list: 'changes' | 'drift', { address, action, line, deposed }: ChangeStart): PlannedChange {
    const change: PlannedChange = {
      address: clip(address, LONGEST_ADDRESS),
      action,
      attributes: [],
      forcedBy: [],
      line,
      notes: [],
      deposed: deposed && detach(deposed),
      values: [],
      valuesLeftOut: 0,
      progress: null,
    };
    this.line ??= line;
    this[list].set(`${change.address} ${change.deposed}`, change);
    return change;
  }

  finish(totals: PlanTotals, line: number): void {
    this.line ??= line;
    this.totals = totals;
  }

  note(change: PlannedChange, text: string): void {
    if (change.notes.length < MOST_NOTES) change.notes.push(clip(text, LONGEST_VALUE));
  }

  force(change: PlannedChange, path: string): void {
    if (change.action === 'replace') addName(change.forcedBy, topLevelName(path));
  }

  /** The console lists what a value held as if it went away, and only then says that its new value is not yet known. */
  becomesUnknown(change: PlannedChange, path: string): void {
    const isInside = (inner: string): boolean => inner.startsWith(path) && /^(?:[.[]|$)/.test(inner.slice(path.length));
    for (const value of change.values) if (isInside(value.path)) value.after ??= UNKNOWN_VALUE;
  }

  addValue(change: PlannedChange, { path, before, after, forces }: AttributeChange): void {
    const edits = isEdit(change.action);
    if (edits) addName(change.attributes, topLevelName(path));
    if (forces) this.force(change, path);

    const share = edits ? 'edits' : after === UNKNOWN_VALUE ? 'unknowns' : 'others';
    const fits = change.values.length < MOST_VALUES && this.#spent[share] < BUDGETS[share];
    if (!fits && !(forces && change.values.length < 2 * MOST_VALUES)) {
      change.valuesLeftOut += 1;
      return;
    }
    const [shownBefore, shownAfter] = clipAtDifference(before, after);
    this.#spent[share] += path.length + (shownBefore?.length ?? 0) + (shownAfter?.length ?? 0);
    change.values.push({
      path: this.#oneCopyOf(clip(path, LONGEST_VALUE)),
      before: shownBefore && this.#oneCopyOf(shownBefore),
      after: shownAfter && this.#oneCopyOf(shownAfter),
      forces,
    });
  }
}
