import { uniq } from 'es-toolkit/array';
import * as z from 'zod';
import { entrySchema } from '@/lib/core/catalogue/schema';
import { FAILURE_CLASSES } from '@/lib/core/classes';
import { builtInCatalogue } from '@/lib/core/diagnosis/built-in';
import type { Failure, Verdict } from '@/lib/core/diagnosis/model';
import { type History, seenText } from '@/lib/views/export/history';
import type { Diagnosis } from './prepare';

const strings = z.array(z.string());

const verdictSchema: z.ZodType<Verdict> = z.object({
  match: z
    .object({
      id: z.string(),
      confidence: z.enum(['certain', 'likely']),
      evidence: z.array(z.object({ text: z.string(), line: z.number() })),
      refines: strings,
      tied: strings,
    })
    .nullable(),
  related: strings,
  explanation: z.object({
    class: z.enum(FAILURE_CLASSES),
    cloud: z.string().nullable(),
    headline: z.string(),
    facts: z.record(z.string(), z.string()),
    rerun: z.enum(['yes', 'no', 'unsure']),
    steps: strings,
    remedies: z.array(
      z.object({ label: z.string(), language: z.enum(['hcl', 'shell', 'json', 'yaml']), code: z.string() }),
    ),
    links: z.array(z.object({ label: z.string(), url: z.string() })),
  }),
});

const historySchema = z.object({
  count: z.int(),
  lastSeen: z.iso.datetime({ offset: true }).nullable(),
  teamNote: z.string().nullable(),
});

/** The server may be older or newer than the command. Whatever cannot be read here is passed over. */
export const incidentSchema = z.object({
  url: z.string(),
  failures: z.array(
    z.looseObject({ lines: z.array(z.number()).catch([]), match: z.looseObject({ id: z.string() }).nullable() }),
  ),
  entries: z.array(entrySchema.nullable().catch(null)).catch([]),
  history: z.array(historySchema.nullable().catch(null)).catch([]),
});

/** The diagnosis with the server's verdicts, team entries and history. A match from `--catalogue` stays. */
export function withServerKnowledge(local: Diagnosis, reply: z.output<typeof incidentSchema>, now: number): Diagnosis {
  const ownIds = new Set(local.own.map(({ id }) => id));
  const team = reply.entries.flatMap((entry) => (entry && !ownIds.has(entry.id) ? entry : []));
  const catalogue = builtInCatalogue([...local.own, ...team]);
  // Team entries can change which errors are folded together, so failures are paired by their lines.
  const indexAt = new Map(reply.failures.flatMap(({ lines }, index) => lines.map((line) => [line, index] as const)));
  const histories = new Map<Failure, History>();

  const failures = local.analysis.failures.map((mine): Failure => {
    const index = indexAt.get(mine.lines[0] ?? 0) ?? -1;
    const verdict = verdictSchema.safeParse(reply.failures[index]).data;
    const canBeShown = verdict?.match ? catalogue.get(verdict.match.id) !== undefined : !mine.match;
    const failure = canBeShown && !ownIds.has(mine.match?.id ?? '') ? { ...mine, ...verdict } : mine;
    const history = reply.history[index];
    if (history)
      histories.set(failure, { seen: seenText(history.count, history.lastSeen, now), teamNote: history.teamNote });
    return failure;
  });

  const shown = new Set(failures.map(({ match }) => match?.id));
  const alsoRecognised = uniq(reply.failures.flatMap(({ match }) => (match && !shown.has(match.id) ? match.id : [])));
  return { ...local, analysis: { ...local.analysis, failures }, catalogue, histories, alsoRecognised };
}
