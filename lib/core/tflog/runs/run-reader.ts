import type { Limits } from '@/lib/core/limits';
import { anyOf, inOrder } from '@/lib/core/patterns';
import type { Damage } from '../damage';
import { DumpReader } from '../dumps/dump-reader';
import { type HttpMessage, LateBodies } from '../dumps/late-bodies';
import { ErrorReader } from '../errors/error-reader';
import type { Sighting } from '../errors/sighting';
import { ClockSkews } from '../http/clock-skew';
import { FollowingLines } from '../http/following-lines';
import { digestResponse, type Received } from '../http/received';
import { RequestDigester, type Sent } from '../http/sent';
import { Vocabulary } from '../http/vocabulary';
import { Clock } from '../lines/clock';
import { isUiModule, textField } from '../lines/json';
import type { LogLine } from '../lines/log-line';
import type { Core, Remark } from '../model';
import { checkNesting } from '../nesting';
import type { RunObserver } from '../observer';
import { ConsoleProgress } from '../resources/console-progress';
import { readCoreProgress } from '../resources/core-progress';
import { Dependencies } from '../resources/dependencies';
import { ResourceTracker } from '../resources/tracker';
import { clip } from '../text';
import { providerOfBinary, Providers } from '../lines/providers';
import { Ending } from './ending';
import { Identities } from './identities';
import { LockWait } from './lock-wait';

export type RunContext = {
  damage: Damage;
  limits: Limits;
  onMessage(message: HttpMessage): void;
  observe?: () => RunObserver;
};

const COMMANDS = [
  ...['apply', 'plan', 'destroy', 'init', 'refresh', 'import', 'validate', 'test', 'output', 'show', 'state'],
  ...['version', 'workspace', 'console', 'providers', 'taint', 'untaint'],
];
// CLI args: []string{"terraform", "-chdir=live", "apply"}
const COMMAND = inOrder(/^CLI (?:command )?args: \[\]string\{.*?/, `"(${COMMANDS.join('|')})"`);
const SUCCESS = inOrder(
  /^\s{0,8}/,
  anyOf(
    /(Apply|Destroy) complete!/,
    /No changes\./,
    /Import successful!/,
    /Success! The configuration is valid/,
    /(?:Terraform|OpenTofu) has been successfully initialized/,
  ),
);
/** Most lines of a plan are like `+ name = "logs"` or `}`, and say nothing of how the run stands. */
const INSIDE_A_CHANGE = /^ +(?:[+~#-] |\}?$)/;
const DROPPED = new RegExp(
  anyOf(
    // Removing Service Account "sa-mailer" because it's gone
    /^Removing .{1,1000} because it's gone/,
    // IAM Role (deploy) not found, removing from state
    /(?:not found|does not exist|no longer exists).{0,40}removing (?:it )?from state/,
  ),
  'i',
);

/** Gathers what one run's lines say. `conclude` makes sense of it once the run is over. */
export class RunReader {
  readonly clock = new Clock();
  readonly providers = new Providers();
  readonly tracker = new ResourceTracker(this.clock);
  readonly vocabulary = new Vocabulary();
  readonly requests: Sent[] = [];
  readonly responses: Received[] = [];
  readonly remarks: Omit<Remark, 'run'>[] = [];
  readonly errors: ErrorReader;
  readonly dependencies = new Dependencies();
  readonly clockSkews = new ClockSkews();
  readonly lockWait = new LockWait(this.clock);
  readonly ending = new Ending();
  readonly identities = new Identities();
  readonly observer: RunObserver | undefined;
  /** The observer of another reading of this same run. */
  twinObserver: RunObserver | undefined;
  unit: string | null = null;
  core: Core | null = null;
  command: string | null = null;
  succeeded = false;
  hasHeader = false;
  hasEntries = false;
  hasProgress = false;
  hasPlan = false;
  firstLine = 0;
  lastLine = 0;

  readonly #progress = new ConsoleProgress(this.tracker, (line, isChange) => this.#seeProgress(line, isChange));
  readonly #bodies = new LateBodies((message) => this.#keep(message));
  readonly #followingLines = new FollowingLines(this.vocabulary);
  readonly #digester = new RequestDigester(this.vocabulary);
  readonly #dumps: DumpReader;
  #onlyInitialised = false;
  /** The first line that shows a provider making a call, whether or not it dumps it. */
  #unloggedCallLine = 0;
  #sawProviderStart = false;

  constructor(private readonly context: RunContext) {
    this.observer = context.observe?.();
    this.#dumps = new DumpReader((part) => this.#bodies.take(part), this.clock, context.damage);
    this.errors = new ErrorReader(this.clock, context.damage, ({ address, partialAddress, time }) => {
      const activity = address && !partialAddress ? this.tracker.finish(address, 'failed') : undefined;
      if (activity && activity.end !== null && time !== null) activity.end = Math.min(activity.end, time);
    });
  }

  get saysAnything(): boolean {
    const { hasEntries, hasPlan, succeeded, ending, core, tracker, errors } = this;
    const hasOutcome = succeeded || ending.planned || errors.sightings.length > 0;
    return hasEntries || hasPlan || hasOutcome || core !== null || tracker.identities.size > 0;
  }

  /** Counts an error that is still being read. */
  get hasErrors(): boolean {
    return this.errors.sightings.length > 0 || this.errors.isInsideError;
  }

  read(line: LogLine): void {
    this.firstLine ||= line.number;
    this.lastLine = line.number;
    this.errors.excerpt.read(line);
    if (line.stamp === null) {
      if (!this.#dumps.read(line)) this.#readUnprefixed(line);
      return;
    }
    this.clock.see(line.stamp, line.text);
    if (line.fields && isUiModule(line.logger)) {
      this.errors.readUi(line);
      this.#readConsole(line);
      return;
    }
    this.hasEntries = true;
    if (line.logger !== null) this.providers.seeLogger(line.logger);
    this.errors.readEntry(line);
    if (this.#dumps.read(line)) return;
    if (line.level !== 'trace') this.observer?.entry(line);
    if (line.logger === null) this.#readCore(line);
    else if (line.level !== 'trace') this.#readRemark(line);
  }

  /** For an error that a wrapper reported about this run. */
  addError(error: Sighting): void {
    this.firstLine ||= error.line;
    this.lastLine = Math.max(this.lastLine, error.line);
    this.errors.keep(error);
  }

  /** Whether the lines after line `number` concern nothing but an open dump, if they plainly continue it. */
  expectsStretchAfter(number: number): boolean {
    return this.#dumps.plainDraft?.endLine === number && !this.errors.needsEveryLine;
  }

  /** Takes a line of such a stretch. Returns false if it must be read in full. */
  continueDump(text: string, number: number): boolean {
    const isTaken = this.#dumps.continuePlainly(text, number);
    if (isTaken) this.lastLine = number;
    return isTaken;
  }

  end(): void {
    this.#dumps.end();
    this.#bodies.end();
    this.succeeded ||= this.errors.validation.isValid;
    this.errors.end(this.succeeded, this.tracker.identities.size > 0);
    // An excerpt may just leave the dumps out, so this is said only where the log shows the provider's start.
    if (this.#sawProviderStart && this.#unloggedCallLine && this.requests.length + this.responses.length === 0)
      this.context.damage.note('callsNotLogged', this.#unloggedCallLine);
  }

  #readUnprefixed(line: LogLine): void {
    if (this.errors.validation.read(line.text, line.number)) return;
    if (this.#readConsole(line)) this.errors.endConsoleError();
    else this.errors.readUnprefixed(line);
  }

  #seeProgress(line: number, isChange: boolean): void {
    this.hasProgress = true;
    // What succeeded before this was only `init`.
    if (this.#onlyInitialised) this.succeeded = this.#onlyInitialised = false;
    this.ending.seeWork(line);
    if (isChange) this.ending.seeChange();
  }

  #readConsole(line: LogLine): boolean {
    const { text, number } = line;
    const inPlan = this.observer?.console(line) ?? false;
    this.hasPlan ||= inPlan;
    if (this.#progress.read(text, number) || (inPlan && INSIDE_A_CHANGE.test(text))) return true;
    if (inPlan) this.ending.readPlanDocument(text);
    if (this.ending.readConsole(line, this.command)) return true;
    this.providers.seeConsole(text);
    this.lockWait.readConsole(text);
    const success = SUCCESS.exec(text);
    if (!success) return inPlan;
    this.succeeded = true;
    this.#onlyInitialised = text.includes('initialized');
    this.command ??= success[1]?.toLowerCase() ?? null;
    return true;
  }

  #readCore(line: LogLine): void {
    readCoreProgress(line, this.tracker);
    this.lockWait.readCore(line.text);
    if (line.level === 'trace') return;
    this.dependencies.read(line.text);
    this.ending.readCore(line);
    this.#sawProviderStart ||= line.text.endsWith('configuring client automatic mTLS');
    if (line.text.startsWith('CLI ')) {
      const command = COMMAND.exec(line.text.slice(0, 2000))?.[1];
      this.command ??= command ? clip(command, 20) : null;
    } else if (line.text.includes('starting plugin')) {
      const path =
        (line.fields && textField(line.fields, 'path')) ?? /path=(.*?)(?: args=|$)/.exec(line.text.slice(0, 2000))?.[1];
      this.providers.add(providerOfBinary(path ?? ''));
    }
  }

  #readRemark(line: LogLine): void {
    this.#followingLines.hear(line);
    if (this.#unloggedCallLine === 0 && line.text.startsWith('Retry Transport: ')) this.#unloggedCallLine = line.number;
    if (line.level === 'debug' && !line.beginsMessage) return;
    this.identities.readEntry(line, this.providers);
    if (!line.text.includes('emov') || !DROPPED.test(line.text.slice(0, 1200))) return;
    const text = clip(line.text.slice(0, 1200).replace(/:? timestamp=\S+$/, ''), 600);
    this.remarks.push({ kind: 'dropped-from-state', text, line: line.number, time: this.clock.now });
  }

  #keep(message: HttpMessage): void {
    if (/^[{[]/.test(message.body) && !message.body.includes('\ufffd')) checkNesting(message.body, this.context.limits);
    this.context.onMessage(message);
    this.observer?.message(message);
    this.ending.seeWork(message.line);
    this.clockSkews.read(message);
    const provider =
      this.providers.nameOf(message.logger) ?? (message.rpc?.provider ? clip(message.rpc.provider, 100) : null);
    if (message.side === 'request') {
      this.requests.push(this.#digester.digest(message, provider, this.tracker.walk));
    } else {
      const response = digestResponse(message, provider, this.vocabulary);
      this.responses.push(response);
      this.identities.readResponse(message, provider);
      this.#followingLines.follow(response);
    }
  }
}
