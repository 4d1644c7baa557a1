import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseLog, analyseText } from '@/lib/core/analysis/analyse';
import { builtInEntries } from '@/lib/core/catalogue/built-in';
import { compileCatalogue } from '@/lib/core/diagnosis/match';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { dialectText, labText, parse } from './support';

const catalogue = compileCatalogue(builtInEntries);
const written = readdirSync(new URL('../../../fixtures/dialects', import.meta.url))
  .map(dialectText)
  .join('');
const sample = written + labText('sa-new-project') + labText('iam-member-typo');

test('any chunking of the bytes gives the same analysis', async () => {
  const bytes = Buffer.from(sample);
  async function* cutAt(offsets) {
    const ends = [...offsets.toSorted((one, other) => one - other), bytes.length];
    yield* ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
  }
  const whole = await analyseLog(cutAt([]), { catalogue });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 300, size: 'max' }), async (offsets) => {
      expect(await analyseLog(cutAt(offsets), { catalogue })).toEqual(whole);
    }),
    { seed: 2, numRuns: 15 },
  );
});

test('cut and shuffled lines still give a consistent analysis', async () => {
  const lines = sample.split('\n');
  const stretch = fc.tuple(fc.nat(lines.length), fc.nat(40), fc.nat(100), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { maxLength: 60, size: 'max' }), async (stretches) => {
      const pieces = stretches.map(([from, count, cut, reversed]) => {
        const taken = lines.slice(from, from + count);
        return (reversed ? taken.reverse() : taken).join('\n').slice(cut);
      });
      const { exchanges, calls, runs, failures, lineCount } = await analyseText(pieces.join('\n'), catalogue);
      expect(calls.flatMap((call) => call.exchanges).sort((one, other) => one - other)).toEqual(
        exchanges.map((_, index) => index),
      );
      expect(exchanges.filter(({ request, response }) => request && response && response.line < request.line)).toEqual(
        [],
      );
      expect(
        failures.filter(({ run, lines }) => runs[run].outcome !== 'failed' || lines.some((line) => line > lineCount)),
      ).toEqual([]);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test('a file cut inside a dump keeps what came before, and says what broke off', () => {
  const text = labText('sa-read-after-create');
  const whole = parse(text).log;
  const { log } = parse(text.slice(0, text.indexOf('X-Frame-Options', text.lastIndexOf('API Response Details'))));
  expect(log.exchanges).toHaveLength(whole.exchanges.length);
  expect(log.unreadable).toEqual([
    { reason: expect.stringContaining('break off'), count: 1, lines: [expect.any(Number)] },
  ]);
});

test('a broken JSON line is reported, and the others are read', () => {
  const text = labText('parallel-tf1.5-json');
  const { log } = parse(`{"@level":"debug","@message":"cut he\n${text}`);
  expect(log.exchanges).toHaveLength(parse(text).log.exchanges.length);
  expect(log.unreadable).toEqual([{ reason: expect.stringContaining('JSON'), count: 1, lines: [1] }]);
});

test('too many calls and too deep JSON are refused by the name of the limit', () => {
  const text = dialectText('sdk-structured.log');
  expect(() => parse(text, { ...DEFAULT_LIMITS, calls: 1 })).toThrow('FAULTLINE_MAX_CALLS');
  expect(() => parse(text, { ...DEFAULT_LIMITS, calls: 2 })).not.toThrow();
  const nested = `{"@level":"info","@message":"x","deep":${'['.repeat(300)}${']'.repeat(300)}}`;
  expect(() => parse(nested)).toThrow('FAULTLINE_MAX_NESTING');
  const mixed = `{"@level":"info","@message":"x","deep":${'[{"a":'.repeat(150)}1${'}]'.repeat(150)}}`;
  expect(() => parse(mixed)).toThrow('FAULTLINE_MAX_NESTING');
  expect(() => parse(`{"@level":"info","@message":"x","wide":[${'{},'.repeat(300)}{}]}`)).not.toThrow();
});

test('text that is no Terraform output is refused, with how to capture a log', async () => {
  async function* prose() {
    yield Buffer.from('Dear diary,\ntoday was fine.\n');
  }
  await expect(analyseLog(prose(), { catalogue })).rejects.toThrow(/Nothing in this text.*TF_LOG/);
});
