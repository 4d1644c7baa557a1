import { countOf } from '@/lib/core/count';
import { type Limits, pastLimit } from '@/lib/core/limits';

const QUOTE = 34;
const BACKSLASH = 92;

/** Refuses JSON nested so deeply that recursive readers of it would overflow their stack. */
export function checkNesting(json: string, limits: Limits): void {
  // Few texts have so many brackets at all, and counting them is much quicker than following them.
  if (json.length <= limits.nesting || countOf('{', json) + countOf('[', json) <= limits.nesting) return;
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at += 1) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (code === BACKSLASH) at += 1;
    else if (inString) continue;
    else if (code === 123 || code === 91) depth += 1;
    else if (code === 125 || code === 93) depth -= 1;
    if (depth > limits.nesting) throw pastLimit('nesting', limits);
  }
}
