import { anyAtStart, anyOf, inOrder } from '@/lib/core/patterns';
import { ADDRESS, CONSTRUCT } from '../address';
import type { ResourceAction } from '../model';

export const STARTS: Record<string, ResourceAction> = {
  Creating: 'create',
  Modifying: 'update',
  Destroying: 'delete',
  Reading: 'read',
  'Refreshing state': 'read',
};
export const ENDS: Record<string, ResourceAction> = {
  Creation: 'create',
  Modifications: 'update',
  Destruction: 'delete',
  Read: 'read',
};

export const STILL: Record<string, ResourceAction> = {
  creating: 'create',
  modifying: 'update',
  destroying: 'delete',
  reading: 'read',
};

// The brackets are those of CDKTF, or of "aws_vpc.main (deposed object 4f1c09aa)".
const SUBJECT = String.raw`^\s{0,8}(?<address>${ADDRESS})${CONSTRUCT}: `;
// Creating...
const STARTED = String.raw`(?<started>${Object.keys(STARTS).join('|')})\.\.\.`;
// Creation complete after 1m2s
const ENDED = inOrder(
  `(?<ended>${Object.keys(ENDS).join('|')}) `,
  /(?<result>complete|errored)(?: after (?<elapsed>[\dhms]{1,12}))?/,
);
// Still destroying...
const GOING_ON = /Still (?<still>\w+)\.\.\./;
// [id=vpc-0e8a41], [id=vpc-0e8a41, 10s elapsed], or (ID: vpc-0e8a41) in Terraform 0.11
const ID = /(?: \[id=(?<id>.*?)(?:, \w+ elapsed)?\]$| \(ID: (?<oldStyleId>.*?)(?:, \w+ elapsed)?\)$)?/;
export const PROGRESS = inOrder(SUBJECT, anyOf(STARTED, ENDED, GOING_ON), ID);

export const PLANNED = inOrder(
  /^\s{0,8}/,
  anyOf(
    // # aws_vpc.main will be created
    `# (${ADDRESS})${CONSTRUCT} (?:will|must|is tainted|has)`,
    // -/+ aws_vpc.main (new resource required), in Terraform 0.11
    String.raw`(?:[+~-]|-/\+|<=) (${ADDRESS})(?: \(.*)?$`,
  ),
);
const LANDMARK = anyAtStart(
  /[╷│╵]|(?:Error|Warning): /,
  /(?:Apply|Destroy) complete!|Plan: \d|Interrupt received\./,
  /(?:Terraform|OpenTofu) (?:will perform|used the selected)/,
);

/** Reads a duration of a progress line, such as `1h2m10s`. */
export function milliseconds(duration: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?/.exec(duration) ?? [];
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

export const mayBeProgress = (text: string): boolean => text.includes(': ');

/** Whether the line is unmistakably Terraform's console output, and so no part of the log entry before it. */
export const isConsoleLandmark = (text: string): boolean =>
  LANDMARK.test(text) || (text.length < 3000 && mayBeProgress(text) && PROGRESS.test(text));
