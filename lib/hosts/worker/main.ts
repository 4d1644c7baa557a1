import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { analyseLog } from '@/lib/core/analysis/analyse';
import { storedAnalysis } from '@/lib/core/analysis/stored';
import type { Entry } from '@/lib/core/catalogue/schema';
import { builtInCatalogue } from '@/lib/core/diagnosis/built-in';
import { isProblem } from '@/lib/core/errors';
import { configuredLimits, settings } from '@/lib/platform/settings';
import { LogWriter } from '@/lib/platform/storage/logs/writer';
import { openObjectStore } from '@/lib/platform/storage/objects/open';
import type { ObjectStore } from '@/lib/platform/storage/objects/store';
import type { Asking, Known, NewLog, Outcome, Piece, Task } from '@/lib/features/incidents/worker/protocol';
import { QUESTIONS } from './questions';

let store: ObjectStore | undefined;
let compiled: (Known & { teamJson: string }) | undefined;

function knownFrom(teamJson: string): Known {
  if (compiled?.teamJson !== teamJson) {
    const team = JSON.parse(teamJson) as Entry[];
    compiled = { teamJson, team, catalogue: builtInCatalogue(team) };
  }
  return compiled;
}

async function* receive(port: MessagePort): AsyncGenerator<Uint8Array> {
  const ask = (): Promise<Piece[]> => {
    port.postMessage('more');
    return once(port, 'message');
  };
  for (let next = ask(); ;) {
    const [piece] = await next;
    if (piece === 'end') return;
    if (!(piece instanceof Uint8Array)) throw new Error('The sender gave up.');
    next = ask();
    yield piece;
  }
}

/** Redacts, analyses and stores a log in one pass. Only redacted text leaves this function. */
async function storeLog({ key, port, teamJson, earlierRedactions }: Task): Promise<NewLog> {
  try {
    store ??= await openObjectStore(settings());
    const writer = new LogWriter(store, key);
    const analysis = await analyseLog(receive(port), {
      catalogue: knownFrom(teamJson).catalogue,
      limits: configuredLimits(),
      onText: (lines) => writer.write(lines),
    });
    const earlier = new Set(earlierRedactions.map(({ kind }) => kind));
    const redactions = [...earlierRedactions, ...analysis.redactions.filter(({ kind }) => !earlier.has(kind))];
    const written = await writer.finish(storedAnalysis.stamp({ ...analysis, redactions }));
    const { analyserVersion, runs, failures, findings, exchanges } = analysis;
    return { ...written, logKey: key, analyserVersion, runs, failures, findings, exchangeCount: exchanges.length };
  } finally {
    port.close();
  }
}

function answer({ name, input, teamJson }: Asking): unknown {
  const question = QUESTIONS.find((candidate) => candidate.name === name);
  if (!question) throw new Error(`Workers know no question called ${name}.`);
  return question.answer(input, knownFrom(teamJson));
}

export default async function work(task: Task | Asking): Promise<Outcome<unknown>> {
  try {
    return { value: await ('port' in task ? storeLog(task) : answer(task)) };
  } catch (error) {
    if (isProblem(error)) return { problem: { status: error.status, message: error.message } };
    throw error;
  }
}
