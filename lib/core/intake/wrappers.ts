const DATE_TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`;
const ZONE = String.raw`(?:Z|[+-]\d\d:?\d\d)`;
/** Editors trim the space after a prefix on an otherwise empty line. */
const GAP = String.raw`(?: |(?=\n))`;
const NO_LEVEL = String.raw`(?! *\[(?:TRACE|DEBUG|INFO|WARN|ERROR) ?\])`;

const STARTING = '(?:Creating|Modifying|Destroying|Reading|Refreshing state)';
const OUTPUT_STARTS = [
  // A log entry, as text and as JSON.
  String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|\{"@`,
  String.raw`[╷│╵]|Error: |Terraform |OpenTofu |Initializing `,
  // aws_sqs_queue.jobs: Creating..., where CDKTF puts a path in brackets before the colon.
  String.raw`[\w.[\]"-]{1,200}(?: \([^)\n]{1,200}\))?: ${STARTING}\.\.\.`,
];

/** How a line of Terraform's own output can start. */
export const TERRAFORM_OUTPUT = `(?:${OUTPUT_STARTS.join('|')})`;

/**
 * Prefixes that nothing in Terraform's output looks like, so each goes wherever it starts a line. One that may begin with
 * a space must also be named in `plainlyIndented`, in unwrap.ts.
 */
export const PREFIXES = {
  // These stamps have six or more decimals, which tells them from Terraform's own, with three.
  'GitHub Actions, Azure Pipelines': String.raw`${DATE_TIME}\.\d{7}Z${GAP}`,
  'gh run view --log': String.raw`\S[^\t\n]{0,200}\t[^\t\n]{1,200}\t\ufeff?${DATE_TIME}\.\d{7}Z${GAP}`,
  'GitLab timestamps': String.raw`${DATE_TIME}\.\d{6}Z [\da-f]{2}[OE](?:\+|${GAP})`,
  'GitLab sections': String.raw`section_(?:start|end):\d+:[\w.-]+(?:\[[\w=,]*\])?\r?`,
  'docker and kubectl --timestamps': String.raw`${DATE_TIME}\.\d{8,9}${ZONE}${NO_LEVEL}${GAP}`,
  'Cloud Build': String.raw`Step #\d+(?: - "[^"\n]{0,200}")?:${GAP}`,
  'Jenkins console text': String.raw`\[${DATE_TIME}(?:\.\d+)?${ZONE}\]${GAP}`,
  'Jenkins console page': String.raw`\d\d:\d\d:\d\d(?: {1,2}|(?=\n))`,
  Terratest: String.raw` {0,8}Test\S{0,200} ${DATE_TIME}${ZONE} \w+\.go:\d+:${GAP}`,
  'pipeline annotations': String.raw`##\[(?:error|warning)\](?=[╷│╵])`,
  PowerShell: String.raw`(?:\.\\)?(?:terraform|tofu|terragrunt)(?:\.exe)? :${GAP}`,
  'Markdown fence': String.raw` {0,3}\x60{3,}(?:[\w-]{0,20} *(?=\n)|(?=${TERRAFORM_OUTPUT}))`,
  'a colour pasted without its ESC': String.raw`\[3\dm`,
  'the byte order mark of an appended file': String.raw`\ufeff`,
};
