import { ADDRESS } from '@/lib/core/tflog/address';
import { ConsoleBody } from './console-body';
import type { PlanDraft } from './draft';
import type { ChangeAction, PlannedChange } from './model';

// # aws_instance.web (deposed object 4a1f03c2) will be destroyed
const HEADING = new RegExp(
  String.raw`^\s*# (${ADDRESS})(?: \(deposed(?: object (\w+))?\))? ((?:will|must|is|has) .*)$`,
);
// -/+ resource "aws_instance" "web" {
const OPENING = /^\s*(?:(-\/\+|\+\/-|<=|[+~!.-])\s+)?(?:resource|data) "[^"]+" "[^"]+" \{(\})?/;
// # (because key ["search"] is not in for_each map)
const NOTE = /^\s*# (?:\((.*)\)|(Warning: .*))$/;
// Plan: 1 to import, 3 to add, 2 to change, 3 to destroy.
const TOTALS = /^\s*Plan: (?:\d+ to \w+, )*?(\d+) to add, (\d+) to change, (\d+) to destroy/;
const NO_CHANGES = /^\s*No changes\. /;
/** What ends a resource whose closing brace was lost. */
const AFTER_THE_PLAN = /^(?:╷|Error: |Changes to Outputs:)/;
const LONGEST_HEADING = 3000;

type Meaning = { phrase: RegExp; action: ChangeAction; list?: 'drift'; note?: string };

/** What a heading says after the address. The first that fits counts. */
const MEANINGS: Meaning[] = [
  { phrase: /^will be created/, action: 'create' },
  { phrase: /^will be updated/, action: 'update' },
  { phrase: /^will be destroyed/, action: 'delete' },
  { phrase: /^will be read/, action: 'read' },
  { phrase: /^will be imported/, action: 'import' },
  { phrase: /^is tainted/, action: 'replace', note: 'because it is tainted' },
  { phrase: /^will be replaced, as requested/, action: 'replace', note: 'as requested with -replace' },
  { phrase: /replace_triggered_by/, action: 'replace', note: 'because of replace_triggered_by' },
  { phrase: /^(?:must|will) be replaced/, action: 'replace' },
  { phrase: /^will (?:no longer be managed|be removed from)/, action: 'forget' },
  { phrase: /^has moved to /, action: 'move' },
  { phrase: /^has been deleted/, action: 'delete', list: 'drift' },
  { phrase: /^has (?:been )?changed/, action: 'update', list: 'drift' },
];

/** Reads a plan as Terraform 0.12 and later, and OpenTofu, print it for people. */
export class ConsolePlan {
  /** The change whose heading has been read, and whose body is yet to open. */
  #announced: PlannedChange | null = null;
  #body: ConsoleBody | null = null;

  constructor(private readonly draft: PlanDraft) {}

  /** Returns whether the line is part of a plan. */
  read(text: string, line: number): boolean {
    if (this.#body?.isInsideString(text)) return this.#body.read(text);
    return this.#readHeading(text, line) || this.#readChange(text) || this.#readTotals(text, line);
  }

  #readChange(text: string): boolean {
    if (this.#announced) return this.#readOpening(this.#announced, text);
    if (!this.#body) return false;
    const fits = this.#body.read(text);
    if (this.#body.isOver || AFTER_THE_PLAN.test(text)) this.#body = null;
    return fits;
  }

  #readHeading(text: string, line: number): boolean {
    if (text.length >= LONGEST_HEADING || !text.includes('# ')) return false;
    const { 1: named, 2: deposedKey, 3: phrase = '' } = HEADING.exec(text) ?? [];
    const meaning = named ? MEANINGS.find((known) => known.phrase.test(phrase)) : undefined;
    if (!named || !meaning) return false;
    const { action, list = 'changes', note } = meaning;
    const address = action === 'move' ? phrase.replace(meaning.phrase, '') : named;
    const deposed = deposedKey ?? (text.includes(' (deposed)') ? 'deposed' : null);
    this.#body = null;
    this.#announced = this.draft.begin(list, { address, action, line, deposed });
    if (note) this.draft.note(this.#announced, note);
    if (action === 'move') this.draft.note(this.#announced, `moved from ${named}`);
    return true;
  }

  #readOpening(change: PlannedChange, text: string): boolean {
    const { 1: note, 2: warning } = NOTE.exec(text) ?? [];
    const remark = note ?? warning;
    if (remark) this.draft.note(change, remark);
    const opening = remark ? null : OPENING.exec(text);
    if (!opening) return remark !== undefined;
    if (opening[1] === '+/-') this.draft.note(change, 'the new one is created first');
    this.#announced = null;
    if (opening[2]) return true;
    this.#body = new ConsoleBody({
      onValue: (value) => this.draft.addValue(change, value),
      onForce: (path) => this.draft.force(change, path),
      onUnknown: (path) => this.draft.becomesUnknown(change, path),
    });
    return true;
  }

  #readTotals(text: string, line: number): boolean {
    const totals = text.length < LONGEST_HEADING && (TOTALS.exec(text) ?? NO_CHANGES.exec(text));
    if (!totals) return false;
    const [, add = 0, change = 0, destroy = 0] = totals;
    this.draft.finish({ add: Number(add), change: Number(change), destroy: Number(destroy) }, line);
    this.#announced = this.#body = null;
    return true;
  }
}
