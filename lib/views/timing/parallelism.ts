import { awaitedBy } from './chain';
import type { Span } from './spans';

/** `ms` is how long all `limit` places were taken while a resource was ready. `queued` counts those that waited. */
export type Saturation = { limit: number; ms: number; queued: number };

/** One or two resources may begin as others end by chance. */
const LEAST_QUEUED = 3;

/**
 * Whether `-parallelism` held the run back. The log does not state the limit, but it shows as a ceiling: again and again,
 * a resource begins just as an unrelated one ends, and brings the number at work back to the most that it ever was.
 */
export function saturationOf(spans: Span[]): Saturation | null {
  const events: { time: number; change: number; index: number }[] = [];
  spans.forEach(({ start, end }, index) => {
    if (end > start) events.push({ time: start, change: 1, index }, { time: end, change: -1, index });
  });
  events.sort((one, other) => one.time - other.time || one.change - other.change);
  let atWork = 0;
  const levels = events.map(({ time, change, index }) => ({ time, change, index, atWork: (atWork += change) }));
  const limit = levels.reduce((most, level) => Math.max(most, level.atWork), 0);
  const queued = levels.filter(
    (level) => level.change > 0 && level.atWork === limit && awaitedBy(spans, level.index)?.wait === 'inferred',
  );
  const lastQueued = queued.at(-1);
  // One at a time is also how a chain looks whose dependencies the log does not show.
  if (limit === 1 || !lastQueued || queued.length < LEAST_QUEUED) return null;
  let ms = 0;
  levels.forEach(({ time, atWork: level }, at) => {
    if (level === limit && time < lastQueued.time) ms += (levels[at + 1]?.time ?? time) - time;
  });
  return { limit, ms, queued: queued.length };
}
