// These run on most lines. V8 runs `+` faster than a counted repeat, and none of them can backtrack far.
const STAMP = String.raw`\d\d\d\d[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d:.Z+-]*`;
const SDK_CALL = String.raw`provider\.[\w.-]+: (?:Sending request downstream|Received (?:downstream|request)|Served request|[cC]all(?:ing|ed) (?:downstream|provider))`;
const CORE = String.raw`(?!provider\.|plugin|backend-|terraform-provider-|vertex "[^\n]+": visit complete\n)`;
const CHATTER = new RegExp(String.raw`${STAMP} \[TRACE\] (?:${SDK_CALL}|${CORE})`, 'y');

/**
 * Whether the line at `at` is a TRACE entry that tells nothing but the time. Half of a TRACE log is, so this is asked
 * before a line is even cut from its chunk.
 */
export function isChatter(chunk: string, at: number): boolean {
  CHATTER.lastIndex = at;
  return CHATTER.test(chunk);
}

const GRAPH_LISTING = / {2,8}[^\s+~-][^\n*]*\*terraform\.\w+\n/y;

/** At TRACE, listings of the graph are a sixth of all lines, and say nothing of what happened. */
export function isGraphListing(chunk: string, at: number): boolean {
  GRAPH_LISTING.lastIndex = at;
  return GRAPH_LISTING.test(chunk);
}
