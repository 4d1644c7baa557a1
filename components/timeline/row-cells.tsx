import clsx from 'clsx';
import { CircleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { StatusCode } from '@/components/ui/status-code';
import { formatDuration, plural } from '@/lib/format';
import type { ExchangeRow, ResourceRow, Span } from '@/lib/timeline/model';
import { place, TimeAxis } from './time-axis';

// Columns drop out as the list narrows, which it does on a phone and beside an open call.
const CELL = {
  method: 'w-14 shrink-0 @max-md:w-11',
  name: 'flex min-w-0 flex-1 items-center gap-1.5',
  where: 'ml-3 w-48 shrink-0 truncate @max-5xl:hidden',
  status: 'w-10 shrink-0 text-right @max-md:w-9',
  duration: 'w-14 shrink-0 text-right text-muted tabular-nums @max-md:hidden',
  bar: 'relative ml-2 h-full w-[30cqw] shrink-0 @max-2xl:w-[20cqw] @max-md:ml-0 @max-md:w-[12cqw]',
};
export const TICKS = 5;

/** Leaves room for the part of a path that says what the call is about. */
const withoutNoise = (path: string): string =>
  path.replace(/(?<=[\da-f]{8})(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<=@)[\w.-]{16,}/gi, '…');

/** Of a long path or address the end says most, so the start is what gets cut. */
function Tail({ children, brief, className }: { children: string; brief?: boolean; className?: string }): ReactNode {
  return (
    <span dir="rtl" title={children} className={clsx('truncate text-left font-mono', className)}>
      <bdi dir="ltr">{brief ? withoutNoise(children) : children}</bdi>
    </span>
  );
}

export function HeaderCells({ window, grouped }: { window: Span | null; grouped: boolean }): ReactNode {
  const titles = {
    method: 'Method',
    name: 'Call',
    where: grouped ? 'Host' : 'Resource',
    status: 'Status',
    duration: 'Time',
  };
  return (
    <>
      {Object.entries(titles).map(([key, title]) => (
        <div key={key} role="columnheader" className={CELL[key as keyof typeof CELL]}>
          {title}
        </div>
      ))}
      {window && (
        <div role="columnheader" className={CELL.bar}>
          <span className="sr-only">Waterfall</span>
          <div className="@max-2xl:hidden">
            <TimeAxis window={window} most={TICKS} />
          </div>
        </div>
      )}
    </>
  );
}

function BarCell({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div role="gridcell" title={label} className={clsx(CELL.bar, '[background:var(--grid-lines)]')}>
      <span className="sr-only">{label}</span>
      {children}
    </div>
  );
}

function barColour({ cause, role, status }: ExchangeRow): string {
  if (cause) return 'bg-danger';
  if (role === 'retry') return 'bg-warning/60';
  if (status === null) return 'border border-muted';
  return role === 'poll' ? 'bg-accent/50' : 'bg-accent';
}

type Props<Row> = { row: Row; window: Span | null };

export const ExchangeCells = memo(function ExchangeCells({
  row,
  window,
  grouped,
}: Props<ExchangeRow> & { grouped: boolean }): ReactNode {
  const { span, waitMs, role } = row;
  const waited = waitMs === null ? null : formatDuration(waitMs);
  const when = span
    ? `At ${formatDuration(span.start)}${waited ? `, after a wait of ${waited}` : ''}`
    : 'Time not logged';
  return (
    <>
      <div
        role="gridcell"
        className={clsx(CELL.method, 'truncate font-mono', row.method === 'GET' ? 'text-muted' : 'font-semibold')}
      >
        {row.method}
      </div>
      <div role="gridcell" className={CELL.name}>
        <Tail brief className={role === 'first' || row.cause ? undefined : 'text-muted'}>
          {row.name}
        </Tail>
        {role !== 'first' && (
          <Badge tone={role === 'retry' ? 'warning' : 'neutral'}>
            {role} {row.attempt}
          </Badge>
        )}
        {waitMs !== null && waitMs >= 1000 && (
          <span className="shrink-0 text-muted @max-2xl:hidden">after {waited}</span>
        )}
        {row.guess !== null && (
          <Badge tone="warning" title={`This pair is a guess. ${row.guess}`}>
            guess
          </Badge>
        )}
        {row.cause && (
          <span className="ml-auto flex shrink-0 items-center gap-1 font-medium text-danger">
            <CircleAlert className="size-3.5" aria-hidden />
            <span className="@max-2xl:sr-only">cause</span>
          </span>
        )}
      </div>
      <div role="gridcell" className={clsx(CELL.where, 'flex text-muted')}>
        {grouped || !row.address ? <span className="truncate">{row.host}</span> : <Tail>{row.address}</Tail>}
      </div>
      <div role="gridcell" className={CELL.status}>
        <StatusCode status={row.status} failed={row.cause} />
      </div>
      <div role="gridcell" className={CELL.duration}>
        {row.durationMs === null ? '–' : formatDuration(row.durationMs)}
      </div>
      {window && (
        <BarCell label={when}>
          {span && waitMs !== null && (
            <span
              className="absolute top-1/2 border-t border-dashed border-muted"
              style={place({ start: span.start - waitMs, end: span.start }, window)}
            />
          )}
          {span && (
            <span
              className={clsx('absolute top-2.25 h-2.5 min-w-0.75 rounded-xs', barColour(row))}
              style={place(span, window)}
            />
          )}
        </BarCell>
      )}
    </>
  );
});

export const ResourceCells = memo(function ResourceCells({ row, window }: Props<ResourceRow>): ReactNode {
  const { address, span, failed } = row;
  return (
    <>
      <div role="rowheader" aria-colspan={4} className={clsx(CELL.name, 'gap-2')}>
        {address ? (
          <Tail className="font-semibold">{address}</Tail>
        ) : (
          <span className="font-semibold">Not tied to a resource</span>
        )}
        {failed && <Badge tone="danger">failed</Badge>}
        <span className="shrink-0 text-muted @max-2xl:hidden">
          {row.action && `${row.action} · `}
          {row.calls ? plural(row.calls, 'call') : 'no calls'}
        </span>
      </div>
      <div role="gridcell" className={CELL.duration}>
        {span && span.end > span.start && formatDuration(span.end - span.start)}
      </div>
      {window && (
        <BarCell label={span ? `From ${formatDuration(span.start)} to ${formatDuration(span.end)}` : ''}>
          {span && (
            <span
              className={clsx('absolute top-3 h-1 min-w-0.75 rounded-full', failed ? 'bg-danger/60' : 'bg-line-strong')}
              style={place(span, window)}
            />
          )}
        </BarCell>
      )}
    </>
  );
});
