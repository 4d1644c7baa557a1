import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '@/lib/core/limits';
import { readStretch } from '@/lib/core/tflog/dumps/stretch';
import { LogParser } from '@/lib/core/tflog/parser';
import { labText } from './support';

const PREFIX = '2026-03-04T10:15:41.123Z [DEBUG] provider.terraform-provider-google_v5.25.0_x5';

function stretchOf(text, refused = null) {
  const texts = [];
  const end = readStretch(text, 0, (line) => line !== refused && texts.push(line) > 0);
  return { texts, end };
}

test('a stretch is the lines under one prefix, from a banner to a closing line', () => {
  const texts = ['---[ RESPONSE ]---', 'HTTP/2.0 200 OK', '', '{}'];
  const plain = ['API Response Details:', ...texts].map((text) => (text ? `${PREFIX}: ${text}` : PREFIX)).join('\n');
  const closed = `${plain}\n${PREFIX}: -----`;
  expect(stretchOf(`${closed}\n${PREFIX}: {}\n`)).toEqual({ texts: [...texts, '-----'], end: closed.length });
  expect(stretchOf(`${closed}\n`, '-----')).toEqual({ texts, end: plain.length });
  expect(stretchOf(`${plain}\n${PREFIX}-beta: {}\n`)).toEqual({ texts, end: plain.length });
});

function read(chunks) {
  const contents = [];
  const parser = new LogParser(DEFAULT_LIMITS, (...content) => contents.push(content));
  for (const chunk of chunks) parser.write(chunk);
  return { log: parser.end(), contents };
}

test('dumps read the same in stretches as line by line, whatever falls among their lines', () => {
  const lines = labText('sa-read-after-create')
    .split(/(?<=\n)/)
    .filter((line) => !line.includes('[TRACE]'));
  const inDumps = lines.flatMap((line, at) =>
    /provider\.\S+: (?:[\w-]+: | "|---|.* Details:)/.test(line) ? [at] : [],
  );
  const oddLine = fc.constantFrom(
    ': panic: runtime error',
    ': goroutine 1 [running]:',
    ": 2026/03/04 10:15:41 [WARN] Removing x because it's gone",
    ': [DEBUG] aside',
    ': aside: timestamp=2026-03-04T10:15:41.123Z',
    ':  "padded": true,    ',
    ':tight',
    ': ---[ REQUEST ]---------------------------------------',
    ': ---[ RESPONSE ]--------------------------------------',
    `: ${'-'.repeat(53)}`,
    ': -----BEGIN CERTIFICATE-----',
    ': GET /v1/topics HTTP/1.1',
    ': ',
    `: ${'x'.repeat(65_536)}`,
    `: {"@message":"${'x'.repeat(65_536)}`,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...inDumps), oddLine), { maxLength: 12 }), (insertions) => {
      const changed = [...lines];
      for (const [at, odd] of insertions) changed[at] += `${/^.*?provider\.[^:]+/.exec(lines[at])[0]}${odd}\n`;
      const text = changed.join('');
      const whole = read([text]);
      expect(whole.contents.length).toBeGreaterThan(2);
      expect(whole).toEqual(read(text.split(/(?<=\n)/)));
    }),
    { seed: 5, numRuns: 60 },
  );
});

test.each(['sa-read-after-create', 'healthy-retries', 'run-operations-denied', 'parallel-tf0.12-trace'])(
  'passing over chatter and listings changes nothing in %s',
  (name) => {
    const text = labText(name);
    // A line that comes alone is never passed over as chatter, since none follows to tell the time.
    expect(read([text])).toEqual(read(text.split(/(?<=\n)/)));
  },
);
