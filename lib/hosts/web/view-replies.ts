// What the routes behind the timeline and the raw log answer. `describing` keeps each in step with its view's type.
import * as z from 'zod';
import type { Exchange } from '@/lib/core/tflog/model';
import { LEVELS, type Found, type LinePiece, type Outline, type Row } from '@/lib/views/rawlog/model';
import type { ExchangeDetail } from '@/lib/views/timeline/exchange-detail';
import type { TimelinePage } from '@/lib/views/timeline/model';

/** A reply may hold more than its schema promises, but not less, and nothing of another type. */
type Promises<Schema extends z.ZodType, Reply> = Reply extends z.output<Schema> ? Schema : never;
const describing =
  <Reply>() =>
  <Schema extends z.ZodType>(schema: Schema & Promises<Schema, Reply>): Schema =>
    schema;

const text = z.string();
const maybeText = z.string().nullable();
const maybeNumber = z.number().nullable();

export const linesReply = describing<{ rows: Row[] }>()(
  z.object({
    rows: z.array(
      z.object({
        line: z.int(),
        text,
        length: z.int().describe('Of the whole line'),
        error: z.boolean(),
        level: z.enum(LEVELS).nullable(),
      }),
    ),
  }),
);

export const foundReply = describing<{ found: Found | null }>()(
  z.object({ found: z.object({ line: z.int(), row: z.int(), ordinal: z.int(), count: z.int() }).nullable() }),
);

const marks = z.object({
  count: z.int(),
  marks: z.array(z.object({ at: z.number().describe('From 0 to 1'), line: z.int() })),
});
export const outlineReply = describing<Outline>()(z.object({ rowCount: z.int(), errors: marks, matches: marks }));

export const pieceReply = describing<LinePiece>()(
  z.object({ line: z.int(), text, offset: z.int(), length: z.int(), exchange: z.int().nullable() }),
);

const role = z.enum(['first', 'retry', 'poll']);
const span = z.object({ start: z.number(), end: z.number() }).nullable().describe('Milliseconds into the timeline');

const scope = z
  .object({ kind: z.enum(['resource', 'type', 'provider', 'backend']), name: text })
  .nullable()
  .describe('What is known of the sender where the address is not');

const exchangeRow = z.object({
  kind: z.literal('exchange'),
  id: z.int(),
  role,
  address: maybeText,
  scope,
  method: maybeText,
  host: text,
  name: text,
  status: z.int().nullable(),
  span,
  durationMs: maybeNumber,
  attempt: z.int(),
  waitMs: maybeNumber,
  cause: z.boolean(),
  guess: maybeText,
});
const resourceRow = z.object({
  kind: z.literal('resource'),
  address: maybeText,
  scope,
  action: maybeText,
  failed: z.boolean(),
  span,
  calls: z.int(),
});

export const timelineReply = describing<TimelinePage>()(
  z.object({
    rows: z.array(z.union([exchangeRow, resourceRow])),
    rowCount: z.int(),
    shown: z.int(),
    total: z.int(),
    overview: z.object({ durationMs: z.number(), load: z.array(z.number()), causes: z.array(z.number()) }).nullable(),
    window: span,
  }),
);

const dump = { line: z.int(), endLine: z.int(), time: maybeNumber, bodyLength: z.int() };
const exchange = describing<Exchange>()(
  z.object({
    id: z.int(),
    run: z.int(),
    call: z.int(),
    provider: maybeText,
    address: maybeText,
    scope,
    role,
    pairing: z.enum(['exact', 'inferred', 'guess']).nullable(),
    pairingReason: maybeText,
    request: z.object({ ...dump, method: text, url: text, operation: maybeText }).nullable(),
    response: z
      .object({
        ...dump,
        status: z.int(),
        statusText: text,
        error: z.object({ message: text, reason: maybeText }).nullable(),
      })
      .nullable(),
    clockSkew: z.object({ header: text, behindMs: z.number() }).optional(),
  }),
);
const message = z.object({ headers: z.array(z.object({ name: text, value: text })), body: maybeText }).nullable();

export const exchangeReply = describing<ExchangeDetail>()(
  z.object({
    exchange,
    cause: z.boolean(),
    durationMs: maybeNumber,
    sequence: z.object({ position: z.int(), length: z.int(), previous: maybeNumber, next: maybeNumber }),
    request: message,
    response: message,
  }),
);
