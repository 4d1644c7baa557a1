import { ENDS, mayBeProgress, milliseconds, PLANNED, PROGRESS, STARTS, STILL } from '../lines/console';
import type { TrackedResource, ResourceTracker } from './tracker';

//       ~ name = "old" -> "new"
const ATTRIBUTE = /^ {2,8}(?:[+~-] )?(\w{1,60})(?: {1,60}= |: {1,60})(?:"[^"]{0,300}" [-=]> )?"([^"]{1,300})"/;

/** Reads the plan and the progress lines of Terraform's console output. */
export class ConsoleProgress {
  /** The resource whose attributes are being listed. */
  #described: TrackedResource | null = null;

  /** `onProgress` is told of each progress line, and whether it is about a change or a read. */
  constructor(
    private readonly tracker: ResourceTracker,
    private readonly onProgress: (line: number, isChange: boolean) => void,
  ) {}

  /** Returns whether the line was one of them. */
  read(text: string, line: number): boolean {
    if (text.length > 3000) return false;
    if (mayBeProgress(text) && this.#readProgress(text, line)) return true;
    const planned = text.length < 300 || text.includes('# ') ? PLANNED.exec(text) : null;
    if (planned) {
      this.#described = this.tracker.identify(planned[1] ?? planned[2] ?? '');
      return true;
    }
    if (!this.#described) return false;
    const attribute = ATTRIBUTE.exec(text);
    if (attribute) this.tracker.setAttribute(this.#described, attribute[1] as string, attribute[2] as string);
    else if (text === '    }' || text.startsWith('Plan: ')) this.#described = null;
    return attribute !== null;
  }

  #readProgress(text: string, line: number): boolean {
    const match = PROGRESS.exec(text);
    if (!match) return false;
    const { address = '', started = '', ended = '', still, result, elapsed, id, oldStyleId } = match.groups ?? {};
    const action = STARTS[started] ?? ENDS[ended] ?? (still && Object.hasOwn(STILL, still) ? STILL[still] : undefined);
    this.onProgress(line, action !== 'read');
    // A "Still" line is news only in an excerpt that begins after the resource started.
    if (!action || (still && this.tracker.identify(address).activities.length > 0)) return true;
    const activity = this.tracker.start(address, action, line);
    // Terraform 0.11 lists the attributes under the line that starts the change.
    this.#described = started && action !== 'read' ? activity.identity : null;
    const cloudId = id ?? oldStyleId;
    if (cloudId) this.tracker.setCloudId(address, cloudId);
    if (ended) this.tracker.finish(address, result === 'complete' ? 'succeeded' : 'failed');
    if (elapsed) activity.elapsedMs = milliseconds(elapsed);
    return true;
  }
}
