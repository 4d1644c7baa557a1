import { describe, expect, it } from 'vitest';
import { cleanText } from '@/lib/core/intake/clean-text';

const LOG = `2026-03-04T10:15:41.123Z [INFO]  Terraform version: 1.8.5
2026-03-04T11:15:41.123+0100 [DEBUG] provider.terraform-provider-databricks_v1.18.0: POST /api/2.0/jobs
> {
>   "name": "a | b"
> }
< HTTP/2.0 200 OK

2026/03/04 10:15:42 [WARN] something
a_b.c: Still creating... [1m10s elapsed]
╷
│ Error: no rate over [5m]
│   ├────
╵
`;

const prefixed = (prefix) => (text) => text.replace(/^(?=.*\n)/gm, prefix);
const ACTIONS = '2026-03-04T10:15:41.9997024Z ';
const coloured = (escape) => (text) => text.replace(/^.+$/gm, `${escape}[1m${escape}[31m$&${escape}[0m`);
const shownIn = (codePage) => (text) => text.replace(/[╷│╵─├]/g, (box) => codePage['╷│╵─├'.indexOf(box)]);

describe('unwrapping', () => {
  it.each(
    Object.entries({
      nothing: (text) => text,
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'CRLF converted twice': (text) => text.replaceAll('\n', '\r\r\n'),
      "a web page's no-break spaces": (text) => text.replaceAll(' ', '\u00a0'),
      'GitHub Actions': prefixed(ACTIONS),
      'GitHub Actions with line ends trimmed': (text) => prefixed(ACTIONS)(text).replaceAll(' \n', '\n'),
      'gh run view': prefixed(`deploy (prod)\tTerraform apply\t${ACTIONS}`),
      'Cloud Build': prefixed('Step #2 - "Apply": '),
      'Cloud Build without step names': prefixed('Step #12: '),
      Jenkins: prefixed('[2026-03-04T10:15:41.123Z] '),
      "Jenkins's page": prefixed('10:15:41  '),
      GitLab: prefixed('2026-03-04T10:15:41.123456Z 01O '),
      "GitLab's sections": (text) => `section_start:1772619341:apply[collapsed=true]\r\x1b[0K${text}`,
      kubectl: prefixed('2026-03-04T10:15:41.123456789Z '),
      Terratest: prefixed('TestNetwork/eu 2026-03-04T10:15:41Z logger.go:66: '),
      'Terratest in a subtest': prefixed('    TestNetwork/eu 2026-03-04T10:15:41Z logger.go:66: '),
      'docker compose': prefixed('terraform-1  | '),
      'docker compose with a container name': prefixed('infra | '),
      'a Markdown quote': prefixed('> '),
      'an indented quote': prefixed('  > '),
      'a quote of a quote': prefixed('> > '),
      'stacked wrappers': prefixed(`> ${ACTIONS}Step #2: tf-1  | `),
      PowerShell: (text) => `terraform.exe : ${text}`,
      'code page 850': shownIn(['ÔòÀ', 'Ôöé', 'ÔòÁ', 'ÔöÇ', 'Ôö£']),
      'code page 437': shownIn(['Γò╖', 'Γöé', 'Γò╡', 'ΓöÇ', 'Γö£']),
      'code page 1252': shownIn(['â•·', 'â”‚', 'â•µ', 'â”€', 'â”œ']),
      colour: coloured('\x1b'),
      'colour without its ESC': coloured(''),
      'colour with a visible ESC': coloured('^['),
    }),
  )('takes off %s', (_, wrap) => expect(cleanText(wrap(LOG))).toBe(LOG));

  it('keeps the line of a fence or a group', () => {
    expect(cleanText(`${ACTIONS}##[group]Run\n\`\`\`console\n${LOG}\`\`\`\n`)).toBe(`##[group]Run\n\n${LOG}\n`);
  });

  it('empties an indented fence', () => {
    expect(cleanText(`  \`\`\`\n${LOG}  \`\`\`\n`)).toBe(`\n${LOG}\n`);
  });

  it('finds a quote after prose', () => {
    expect(cleanText('It says:\n> ╷\n> │ Error: no\n>\n> more\n')).toBe('It says:\n╷\n│ Error: no\n\nmore\n');
  });

  it("empties PowerShell's report in the middle of an error box", () => {
    const report =
      'At line:1 char:1\n+ terraform apply\n+ ~~~~~~~~~~~~~~~\n    + FullyQualifiedErrorId : NativeCommandError\n';
    expect(cleanText(`terraform : ╷\n${report}│ Error: no\n`)).toBe('╷\n\n\n\n\n│ Error: no\n');
  });

  it.each(['10:15:41.123 STDOUT terraform: Plan: 1 to add\n', 'name | size\n', '  | <Response>\n'])(
    'leaves %j',
    (text) => expect(cleanText(text)).toBe(text),
  );

  it('lets no unfinished escape sequence swallow lines', () => {
    expect(cleanText('a\x1b]0;title\nb\x07\n')).toBe('a]0;title\nb\x07\n');
  });
});
