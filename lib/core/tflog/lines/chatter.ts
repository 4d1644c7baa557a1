import { anyOf } from '@/lib/core/patterns';

// These patterns are tried on most lines. They use `+` where a counted repeat would do, because V8 runs it faster.
const STAMP = String.raw`\d\d\d\d[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d:.Z+-]*`;
const PROVIDER = String.raw`provider\.[\w.-]+: `;
/** What the plugin SDK logs at TRACE on the way into and out of each call from Terraform. */
const SDK_STEP = anyOf(
  /Received request|Sending request downstream|Received downstream|Served request/,
  /[cC]all(?:ing|ed) (?:downstream|provider)/,
).source;
/** The TRACE entries that are read: those of plugins and backends, the state lock, and the end of a resource. */
const READ_AT_TRACE = anyOf(
  /provider\.|plugin|backend-|terraform-provider-/,
  /backend\/local: re/,
  /vertex "[^\n]+": visit complete\n/,
).source;
/** What Google's provider and the plugin SDK say around every call, however it goes. */
const AROUND_A_CALL = anyOf(
  /Retry Transport: (?:starting|request attempt|Returning after)/,
  /Retry Transport: Stopping retries, last request was successful/,
  /Waiting for state to become|Instantiating Google/,
).source;
/** What Terraform says of every new resource, and after every change that it does not save at once. */
const ABOUT_STATE = /Resource (?:instance )?state not found for node |State storage \S+ declined to persist /.source;

// [TRACE] dag/walk: visiting "aws_vpc.main"
const IDLE_TRACE = String.raw`TRACE\] (?:${PROVIDER}(?:${SDK_STEP})|(?!${READ_AT_TRACE}))`;
// [DEBUG] provider.terraform-provider-google_v6.45.0_x5: 2026/03/09 14:21:01 [DEBUG] Retry Transport: request attempt 0
const IDLE_DEBUG = String.raw`DEBUG\] (?:${PROVIDER}${STAMP} \[(?:DEBUG|INFO)\] (?:${AROUND_A_CALL})|${ABOUT_STATE})`;
const CHATTER = new RegExp(String.raw`${STAMP} \[(?:${IDLE_TRACE}|${IDLE_DEBUG})`, 'y');

/**
 * Whether the line at `at` is an entry that tells nothing but the time. Half of a TRACE log is, so this is asked
 * before a line is even cut from its chunk.
 */
export function isChatter(chunk: string, at: number): boolean {
  CHATTER.lastIndex = at;
  return CHATTER.test(chunk);
}

const ROUTINE_MESSAGE = new RegExp(`^(?:${AROUND_A_CALL})`);

export const isRoutineMessage = (text: string): boolean => ROUTINE_MESSAGE.test(text);

// An entry at INFO does not count, because it may be the header of the next run.
const DATED_ENTRY = /\d\d\d\d-[\dT:.Z+-]+ \[(?:TRACE|DEBUG|WARN)\] /y;

/** Chatter is read only for its time. This tells whether the entry at `next` gives that instead, in the same format. */
export function tellsTimeInstead(chunk: string, at: number, next: number): boolean {
  DATED_ENTRY.lastIndex = next;
  return chunk.charAt(at + 4) === '-' && DATED_ENTRY.test(chunk);
}

//   aws_vpc.main (expand) - *terraform.nodeExpandApplyableResource
const GRAPH = String.raw`(?: {2,8}[^\s+~-][^\n*]*\*terraform\.\w+\n){1,1000}`;
const PROBLEMS_HEADING = 'The following problems may be the cause of any confusing errors from downstream operations';
//       - .tags: was null, but now cty.MapValEmpty(cty.String)
const TOLERATED_PROBLEMS = String.raw` {4}${PROBLEMS_HEADING}:\n(?: {6}- [^\n]*\n){0,1000}`;
const LISTING = new RegExp(`${GRAPH}|${TOLERATED_PROBLEMS}`, 'y');

/** Where a listing at `at` ends, or `at`. Listings are a fifth of a TRACE log's lines, and say nothing of what happened. */
export function endOfListing(chunk: string, at: number): number {
  LISTING.lastIndex = at;
  return LISTING.test(chunk) ? LISTING.lastIndex : at;
}

/** Whether the listing at `at` is one of tolerated problems, and not a graph. */
export const isToleratedProblems = (chunk: string, at: number): boolean => chunk.startsWith('    The following ', at);
