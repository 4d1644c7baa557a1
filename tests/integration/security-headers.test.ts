import { statSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer, type Server } from '../support/server';
import { Caller, startTeam } from '../support/team';

describe.each(['solo', 'team'])('in %s mode', (mode) => {
  let server: Server;
  let caller: Caller;
  beforeAll(async () => {
    if (mode === 'team') ({ server, admin: caller } = await startTeam());
    else caller = new Caller((server = await startServer()).url);
  });
  afterAll(() => server.stop());

  test.each(['/', '/no-such-page'])(
    'every script of %s carries a nonce that the client cannot choose',
    async (path) => {
      const chosen = { 'content-security-policy': "script-src 'nonce-chosen'" };
      const replies = [await caller.send('GET', path, undefined, chosen), await caller.send('GET', path)];
      const nonces = replies.map(({ headers, text }) => {
        const nonce = /script-src 'nonce-([^']{22,})' 'strict-dynamic';/.exec(
          headers.get('content-security-policy')!,
        )![1];
        for (const script of text.match(/<script[^>]*>/g)!) expect(script).toContain(`nonce="${nonce}"`);
        return nonce;
      });
      expect(nonces[0]).not.toBe(nonces[1]);
      expect(replies[0]!.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
      expect(replies[0]!.headers.get('x-content-type-options')).toBe('nosniff');
      expect(replies[0]!.headers.get('cache-control')).toContain('no-store');
    },
  );

  test('a script is the same whether or not the client takes gzip, and one that is missing says so', async () => {
    const [script] = /\/_next\/static\/chunks\/[^"]+\.js/.exec((await caller.send('GET', '/')).text)!;
    const get = (path, encoding) => fetch(server.url + path, { headers: { 'accept-encoding': encoding } });
    const [packed, plain] = [await get(script, 'gzip, br'), await get(script, 'identity')];
    const size = statSync(`.next${script.replace('/_next', '')}.gz`).size;
    expect(Object.fromEntries(packed.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'content-length': String(size),
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': expect.stringContaining('immutable'),
    });
    expect(await packed.text()).toBe(await plain.text());
    const missing = await get('/_next/static/chunks/none.js', 'gzip');
    expect([missing.status, await missing.text()]).toEqual([404, expect.stringMatching(/not found/i)]);
  });

  test.each<Record<string, string>>([
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ])('refuses a request with %o', async (headers) => {
    expect(await caller.status('DELETE', '/api/v1/incidents/none', undefined, headers)).toBe(403);
    expect(await caller.status('DELETE', '/api/v1/incidents/none', undefined, { origin: server.url })).toBe(404);
  });
});
