import { type AttributeChange, NOT_SHOWN, SENSITIVE_VALUE, UNKNOWN_VALUE } from './model';

// The grammar is that of Terraform's internal/command/jsonformat. Nesting is followed by brackets, because pasting loses indents.

/** Atlantis moves each mark to the start of its line, and writes `!` for `~`. */
const MARK = /^\s*(?:([+~!-])(?:\s+|$))?/;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
// retention_in_days = 14 -> 90
const ASSIGNMENT = new RegExp(String.raw`^(${QUOTED}|[\w-]+) *= (.*)$`, 's');
// versioning {      rule "main" {      timeouts {}      website (known after apply)
const BLOCK = new RegExp(String.raw`^([\w-]+)(?: ${QUOTED})? (\{|\{\}|\(known after apply\))$`);
// }      ],      } -> null      ) -> (known after apply)
const CLOSER = /^[\])}](?: -> (.*?))?,?$/;
const OPENER = /^(?:[{[]|jsonencode\()$/;
const HEREDOC_END = /^EOT(?: -> (.*?))?,?$/;
const LEADING_STRING = new RegExp(`^${QUOTED}`);
const FORCES = ' # forces replacement';
const WHITESPACE_ONLY = ' # whitespace changes';
const ARROW = ' -> ';
const INDENT = 4;
/** Matching a quoted string takes stack in proportion to its length. */
const LONGEST_LINE = 500_000;
const LONGEST_START = 500;
const MOST_DEPTH = 100;
const LONGEST_HEREDOC = 4000;

type Mark = '+' | '-' | '~' | null;
type Level = { path: string; mark: Mark; forces: boolean; isList: boolean; hasValues: boolean };
/** `textColumn` is where its lines begin. A sign to the left of that is a mark, and any other is text. */
type Heredoc = Level & { textColumn: number; removed: string; added: string };

export type BodyListener = {
  onValue(value: AttributeChange): void;
  onForce(path: string): void;
  onUnknown(path: string): void;
};

function valueOf(text: string): string | null {
  // Terraform before 1.3 writes "(sensitive)".
  return text === 'null' ? null : text === '(sensitive)' ? SENSITIVE_VALUE : text;
}

function changeOf(path: string, mark: Mark, text: string, forces: boolean): AttributeChange {
  const arrow = text.includes(ARROW) ? text.indexOf(ARROW, LEADING_STRING.exec(text)?.[0].length ?? 0) : -1;
  if (arrow >= 0)
    return { path, before: valueOf(text.slice(0, arrow)), after: valueOf(text.slice(arrow + ARROW.length)), forces };
  const isNew = mark === '+' || (text === UNKNOWN_VALUE && mark !== '-');
  return { path, before: isNew ? null : valueOf(text), after: mark === '-' ? null : valueOf(text), forces };
}

function pathOf(parent: string, key: string): string {
  if (key.startsWith('"')) return `${parent}[${key}]`;
  return parent ? `${parent}.${key}` : key;
}

const without = (text: string, ending: string): string =>
  text.endsWith(ending) ? text.slice(0, -ending.length) : text;

/** A very long line, with its mark and its name alone. */
function withoutValue(line: string): string {
  const start = line.slice(0, LONGEST_START);
  const valueAt = start.indexOf(' = ');
  return `${valueAt < 0 ? start : `${start.slice(0, valueAt)} = ${NOT_SHOWN}`}${line.endsWith(FORCES) ? FORCES : ''}`;
}

/** Reads the lines between one resource's braces, and reports each value that changes. */
export class ConsoleBody {
  readonly #levels: Level[] = [{ path: '', mark: null, forces: false, isList: false, hasValues: false }];
  #heredoc: Heredoc | null = null;
  /** Where the text of the current line begins. */
  #column = 0;

  constructor(private readonly listener: BodyListener) {}

  get isOver(): boolean {
    return this.#levels.length === 0;
  }

  /** Whether the line is the text of a multi-line string, whatever it looks like. */
  isInsideString(line: string): boolean {
    return this.#heredoc !== null && /^(?:[\s+!-]\s{3}|\s*$)/.test(line);
  }

  /** Returns whether the line fits. One that does not was written by something else at the same time. */
  read(whole: string): boolean {
    const line = whole.length > LONGEST_LINE ? withoutValue(whole) : whole;
    const { 0: lead = '', 1: sign } = MARK.exec(line) ?? [];
    const mark = (sign === '!' ? '~' : (sign ?? null)) as Mark;
    const forces = line.endsWith(FORCES);
    const text = without(without(line.slice(lead.length), FORCES), WHITESPACE_ONLY);
    if (this.#heredoc) return this.#readHeredoc(this.#heredoc, line, mark, text);
    this.#column = lead.length;
    const level = this.#levels.at(-1);
    if (!level) return false;
    if (text === '' || text.startsWith('#')) return true;

    const closer = CLOSER.exec(text);
    if (closer) return this.#close(level, closer[1], forces);
    const { 1: key, 2: value } = ASSIGNMENT.exec(text) ?? BLOCK.exec(text) ?? [];
    if (key !== undefined && value !== undefined) return this.#readValue(pathOf(level.path, key), mark, value, forces);
    const isElement = text.endsWith(',') || OPENER.test(text) || text.startsWith('<<');
    if (!isElement || level.path === '') return false;
    return this.#readValue(level.isList ? `${level.path}[]` : level.path, mark, without(text, ','), forces);
  }

  #readValue(path: string, mark: Mark, text: string, forcesHere: boolean): boolean {
    const forces = forcesHere || (this.#levels.at(-1)?.forces ?? false);
    if (forcesHere) this.listener.onForce(path);
    const level = { path, mark, forces, isList: text === '[', hasValues: false };
    if (text.startsWith('<<')) this.#heredoc = { ...level, textColumn: this.#column + INDENT, removed: '', added: '' };
    else if (!OPENER.test(text)) {
      if (mark) this.#report(changeOf(path, mark, text, forces));
    } else if (this.#levels.length < MOST_DEPTH) this.#levels.push(level);
    return true;
  }

  #close(level: Level, becomes: string | undefined, forcesHere: boolean): boolean {
    this.#levels.pop();
    const { path, mark, hasValues } = level;
    if (path === '') return true;
    if (forcesHere) this.listener.onForce(path);
    const forces = forcesHere || level.forces;
    const parent = this.#levels.at(-1);
    if (parent && hasValues) parent.hasValues = true;
    if (becomes === UNKNOWN_VALUE && hasValues) this.listener.onUnknown(path);
    else if (becomes === UNKNOWN_VALUE) this.#report({ path, before: null, after: becomes, forces });
    // Terraform prints nothing of a block that holds a sensitive value, or of a change in white space.
    else if (mark && !hasValues) this.#report(changeOf(path, mark, NOT_SHOWN, forces));
    return true;
  }

  /** Of a string that is edited, only the lines that change are kept. */
  #readHeredoc(heredoc: Heredoc, line: string, mark: Mark, text: string): boolean {
    const startsLeft = line.search(/\S/) < heredoc.textColumn;
    const end = startsLeft && mark === null ? HEREDOC_END.exec(text) : null;
    if (!end) {
      const [side, kept] = heredoc.mark === '~' ? [startsLeft && mark, text] : [heredoc.mark, line.trim()];
      if (side === '-' && heredoc.removed.length < LONGEST_HEREDOC) heredoc.removed += `${kept}\n`;
      if (side === '+' && heredoc.added.length < LONGEST_HEREDOC) heredoc.added += `${kept}\n`;
      return this.isInsideString(line);
    }
    this.#heredoc = null;
    const { path, removed, added } = heredoc;
    const forces = heredoc.forces || line.endsWith(FORCES);
    const after = end[1] === undefined ? added.trimEnd() || null : valueOf(end[1]);
    const before = removed.trimEnd() || (heredoc.mark === '~' && end[1] !== undefined ? NOT_SHOWN : null);
    if (heredoc.mark) this.#report({ path, before, after, forces });
    return true;
  }

  #report(value: AttributeChange): void {
    const level = this.#levels.at(-1);
    if (level) level.hasValues = true;
    this.listener.onValue(value);
  }
}
