import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { freshStorage, hasServices, type Env, type Storage } from '../support/backends';
import { startRelay } from '../support/relay';
import { labLog, startServer, upload } from '../support/server';
import { beginUpload, logsOnDisk, noisyLines, uploadsInFlight } from '../support/uploads';

const log = labLog('api-disabled');

async function start(env: Env, storage?: Storage) {
  const server = await startServer({ env, storage });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

test('a client that hangs up leaves nothing, and frees its place among the uploads', async () => {
  const server = await start({ FAULTLINE_MAX_UPLOADS: '1' });
  const { sending } = beginUpload(server.url);
  sending.write(noisyLines(16));
  await expect.poll(() => logsOnDisk(server)).toHaveLength(1);
  await expect(upload(server.url, log)).rejects.toThrow(/429.*FAULTLINE_MAX_UPLOADS/);

  sending.destroy();
  await expect.poll(() => uploadsInFlight(server)).toBe(0);
  expect(logsOnDisk(server)).toEqual([]);
  await upload(server.url, log);
  expect(logsOnDisk(server)).toHaveLength(1);
});

test('a silent client is timed out, and a slow one is not', async () => {
  const server = await start({ FAULTLINE_IDLE_SECONDS: '3' });
  const [silent, slow] = [beginUpload(server.url), beginUpload(server.url)];
  silent.sending.write(log.subarray(0, 1000));
  for (let at = 0; at < 40; at++) await sleep(100, slow.sending.write(log.subarray(at, at + 1)));
  slow.sending.end(log.subarray(40));
  expect(await silent.reply()).toMatchObject({
    status: 408,
    detail: expect.stringContaining('FAULTLINE_IDLE_SECONDS'),
  });
  expect(await slow.reply()).toMatchObject({ status: 201 });
});

test('a log past the limit is refused before its end, and the client may still finish sending', async () => {
  const server = await start({ FAULTLINE_MAX_LOG_BYTES: '1000000' });
  const { sending, reply } = beginUpload(server.url, { connection: 'keep-alive' });
  const text = noisyLines(2);
  sending.write(text);
  expect(await reply()).toMatchObject({ status: 413, detail: expect.stringContaining('FAULTLINE_MAX_LOG_BYTES') });
  sending.destroy();

  const announced = beginUpload(server.url, { 'content-length': '1000001' });
  expect(await announced.reply()).toMatchObject({ status: 413 });
  announced.sending.destroy();

  const stubborn = beginUpload(server.url, { connection: 'keep-alive' });
  await new Promise<void>((resolve) => stubborn.sending.end(text.repeat(20), resolve));
  expect(await stubborn.reply()).toMatchObject({ status: 413 });
  expect(logsOnDisk(server)).toEqual([]);
});

test('a worker that runs out of memory is explained and replaced, and an upload on another goes on', async () => {
  const server = await start({ FAULTLINE_WORKER_MEMORY_MB: '48', FAULTLINE_WORKERS: '2' });
  const bystander = beginUpload(server.url);
  bystander.sending.write(log.subarray(0, 1000));
  await expect.poll(() => uploadsInFlight(server)).toBe(1);
  const call = (at: number) =>
    [
      '2024-05-01T10:00:00.000Z [DEBUG] provider.terraform-provider-google_v5.32.0_x5: Google API Request Details:',
      '---[ REQUEST ]---------------------------------------',
      `GET /v1/${`topics/t${at}/`.repeat(100)} HTTP/1.1`,
      'Host: pubsub.googleapis.com\n',
      '-----------------------------------------------------\n',
    ].join('\n');
  const calls = Array.from({ length: 60_000 }, (_, at) => call(at)).join('');
  await expect(upload(server.url, calls).then(() => 'stored')).rejects.toThrow(/500.*FAULTLINE_WORKER_MEMORY_MB/);
  expect(logsOnDisk(server)).toEqual([]);
  await upload(server.url, log);
  bystander.sending.end(log.subarray(1000));
  expect(await bystander.reply()).toMatchObject({ status: 201 });
  expect(logsOnDisk(server)).toHaveLength(2);
});

test.runIf(hasServices).each([
  ['DATABASE_URL', 'The database is not available'],
  ['FAULTLINE_S3_ENDPOINT', 'The log store is not available'],
])('an outage at %s is explained, and ends without a restart', async (variable, message) => {
  const storage = await freshStorage('postgresql and s3');
  onTestFinished(storage.dispose);
  const relay = await startRelay(storage.env[variable]!);
  onTestFinished(relay.cut);
  const server = await start({ [variable]: relay.url }, storage);
  const health = async () => (await fetch(`${server.url}/api/health`)).status;
  const inFlight = beginUpload(server.url);
  inFlight.sending.write(log.subarray(0, 1000));
  await expect.poll(() => uploadsInFlight(server)).toBe(1);

  relay.cut();
  inFlight.sending.end(log.subarray(1000));
  expect(await inFlight.reply()).toMatchObject({ status: 503, detail: expect.stringContaining(message) });
  await expect(upload(server.url, log)).rejects.toThrow(message);
  expect(await health()).toBe(503);

  await relay.mend();
  expect(await health()).toBe(200);
  const { id } = await upload(server.url, log);
  expect((await (await fetch(`${server.url}/api/v1/incidents`)).json()).incidents).toMatchObject([{ id }]);
});
