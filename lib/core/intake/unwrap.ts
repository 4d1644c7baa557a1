import { matchAt, skip } from '@/lib/core/redact/strings';
import { PREFIXES, TERRAFORM_OUTPUT } from './wrappers';

const PREFIX = Object.values(PREFIXES).join('|');
const SERVICE = String.raw`([a-zA-Z][\w.-]{0,80}) +\|(?: |(?=\n))`;
/** CDKTF writes the name of the stack and at least two spaces. The later lines of a message get spaces alone. */
const STACK = String.raw`([a-z][\w-]{0,80})(?: {2}|(?= *\n))`;
const QUOTE = String.raw` {0,3}> ?`;
const POWERSHELL_ERROR = String.raw`At [^\n]{1,300}:\d+ char:\d+\n`;

const prefix = new RegExp(PREFIX, 'y');
const service = new RegExp(SERVICE, 'y');
const stack = new RegExp(STACK, 'y');
const spaces = / */y;
const quote = new RegExp(QUOTE, 'y');
const powerShellError = new RegExp(POWERSHELL_ERROR, 'y');
const powerShellErrorDetail = / *\+ [^\n]*\n/y;
const terraformOutput = new RegExp(TERRAFORM_OUTPUT, 'y');

const MAX_STACKED = 8;
const MAX_SERVICES = 100;

/** Most lines start with Terraform's clock, and that is quicker to see than that no prefix fits. */
function isPlainlyUnwrapped(text: string, at: number): boolean {
  return (
    at + 23 < text.length &&
    text[at + 23] === 'Z' &&
    text[at + 19] === '.' &&
    text[at + 10] === 'T' &&
    text[at + 4] === '-'
  );
}

/** Most other lines are indented, and the only prefixes that may be are a quote, a Markdown fence and Terratest's. */
const plainlyIndented = / +[^ >`T]/y;

/** Takes the prefixes of CI systems and Markdown off whole lines. A line that held nothing else stays, empty. */
export class Unwrapper {
  private readonly services = new Set<string>();
  /** The width of each CDKTF stack's prefix, and of the last one seen. */
  private readonly stacks = new Map<string, number>();
  private stackWidth = 0;
  private quoteDepth = 0;
  private afterEmptyLine = true;
  private inPowerShellError = false;

  unwrap(chunk: string): string {
    let output = '';
    let copied = 0;
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf('\n', start);
      const content = this.contentStart(chunk, start, end);
      if (content > start) {
        output += chunk.slice(copied, start);
        copied = content;
      }
      this.afterEmptyLine = content === end;
      start = end + 1;
    }
    return output + chunk.slice(copied);
  }

  private hasNoPrefix(text: string, start: number): boolean {
    if (this.inPowerShellError) return false;
    return isPlainlyUnwrapped(text, start) || (this.stackWidth === 0 && skip(plainlyIndented, text, start) > start);
  }

  private contentStart(text: string, start: number, end: number): number {
    if (this.hasNoPrefix(text, start)) {
      this.quoteDepth = 0;
      return start;
    }
    let at = start;
    let quotes = 0;
    for (let layer = 0; layer < MAX_STACKED && !isPlainlyUnwrapped(text, at); layer += 1) {
      let next = skip(prefix, text, at);
      if (next === at) next = this.skipService(text, at);
      if (next === at && this.isQuoted(text, at, quotes)) {
        next = skip(quote, text, at);
        quotes += 1;
      }
      if (next === at) break;
      at = next;
    }
    if (!isPlainlyUnwrapped(text, at)) at = this.skipStack(text, at, end);
    if (quotes > 0 || at < end) this.quoteDepth = quotes;
    return this.isPowerShellNoise(text, at) ? end : at;
  }

  /** docker compose writes "name-1  | ". A bare name could be a table cell, until Terraform's output follows it. */
  private skipService(text: string, at: number): number {
    service.lastIndex = at;
    const name = service.exec(text)?.[1];
    if (name === undefined) return at;
    const end = service.lastIndex;
    if (this.services.has(name) || /[-_]\d$/.test(name)) return end;
    if (skip(terraformOutput, text, end) === end && skip(prefix, text, end) === end) return at;
    if (this.services.size < MAX_SERVICES) this.services.add(name);
    return end;
  }

  /** A word counts as a stack's name once Terraform's output has followed it. */
  private skipStack(text: string, at: number, end: number): number {
    const name = matchAt(stack, text, at)?.[1];
    if (name !== undefined && !this.stacks.has(name) && this.stacks.size < MAX_SERVICES) {
      const content = skip(spaces, text, at + name.length);
      if (skip(terraformOutput, text, content) > content) this.stacks.set(name, content - at);
    }
    const width = this.stacks.get(name ?? '');
    if (name !== undefined && width !== undefined) {
      this.stackWidth = width;
      return Math.min(at + width, skip(spaces, text, at + name.length));
    }
    if (this.stackWidth === 0 || at === end) return at;
    if (skip(spaces, text, at) - at < this.stackWidth) this.stackWidth = 0;
    return at + this.stackWidth;
  }

  /** Some dumps mark request lines with "> " too, but never after an empty line or before Terraform's output. */
  private isQuoted(text: string, at: number, depth: number): boolean {
    const end = skip(quote, text, at);
    if (end === at) return false;
    if (depth < this.quoteDepth || this.afterEmptyLine) return true;
    return skip(terraformOutput, text, end) > end || skip(prefix, text, end) > end;
  }

  /** PowerShell puts a NativeCommandError report after the first line of stderr, in the middle of an error box. */
  private isPowerShellNoise(text: string, at: number): boolean {
    if (this.inPowerShellError) this.inPowerShellError = skip(powerShellErrorDetail, text, at) > at;
    else if (text[at] === 'A') this.inPowerShellError = skip(powerShellError, text, at) > at;
    return this.inPowerShellError;
  }
}
