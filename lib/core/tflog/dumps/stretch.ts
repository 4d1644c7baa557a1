const PREFIX = String.raw`\d\d\d\d-[^ \n]+ \[DEBUG\] (?:provider|plugin)\.[\w.+-]+`;
/** A banner, a new message or a panic. */
const NOTABLE_START = String.raw`[-=[]|2\d\d\d/|panic: |fatal error: `;
/** A terminal's padding, or the field that closes a plugin's entry. */
const NOTABLE_END = String.raw` |timestamp="?[\dT:.Z+-]+"?`;

/** A longer line may be a piece of one that Terraform cut, which only `LineReader` can join. */
const TEXT = String.raw`[^\n]{0,4000}`;

const lineWith = (text: string): string => String.raw`(?:\n\1${text}(?=\n)(?<!${NOTABLE_END}))`;
const PLAIN_LINE = lineWith(`(?:: (?!${NOTABLE_START})${TEXT})?`);
// ---[ REQUEST ]-------, or the dashes that close a dump
const RULED_LINE = lineWith(`: ---${TEXT}`);
const STRETCH = new RegExp(String.raw`(${PREFIX})(?::[^\n]*)?${RULED_LINE}?${PLAIN_LINE}{0,1000}${RULED_LINE}?`, 'y');

/**
 * Offers `take` the text of each line that follows a dump's line at `at` under its very prefix, until it refuses one.
 * Such lines are a third of a TRACE log and most of a DEBUG one, and one match reads them several times faster than
 * taking each apart does. Returns the offset of the line feed after the last line that was taken.
 */
export function readStretch(chunk: string, at: number, take: (text: string) => boolean): number {
  let from = chunk.indexOf('\n', at);
  STRETCH.lastIndex = at;
  const prefix = STRETCH.exec(chunk)?.[1];
  if (!prefix) return from;
  const lead = `\n${prefix}: `.length;
  for (const end = STRETCH.lastIndex; from < end;) {
    const to = chunk.indexOf('\n', from + 1);
    if (!take(chunk.slice(from + lead, to))) break;
    from = to;
  }
  return from;
}
