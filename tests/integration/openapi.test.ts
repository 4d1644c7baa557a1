import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as z from 'zod';
import { filled, ROUTES } from '../support/app-files';
import { labLog, upload } from '../support/server';
import { startTeam, type Team } from '../support/team';

type Content = Record<string, { schema?: z.core.JSONSchema.JSONSchema }>;
type Operation = {
  operationId: string;
  security: object[];
  parameters: { name: string; in: string; required: boolean }[];
  responses: Record<string, { content?: Content }>;
};

/** All that any view of a log requires. */
const VIEW_QUERY = 'line=1&first=1&last=2&target=error&direction=next&call=0&run=0';
const VIEWS = ['exchanges/{exchange}', 'timeline', 'timeline/row', 'lines'].concat(
  ['find', 'outline', 'piece', 'range', 'resources'].map((name) => `lines/${name}`),
);

let team: Team;
let document: { paths: Record<string, Record<string, Operation>> };
beforeAll(async () => {
  team = await startTeam();
  document = await team.stranger().json('GET', '/api/v1/openapi.json');
});
afterAll(() => team.server.stop());

test('is valid OpenAPI 3.1, and names each operation once', async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const ids = Object.values(document.paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  expect(ids).toEqual([...new Set(ids)]);
});

test('has every method of every route on disk, and no other', async () => {
  const served: Record<string, string[]> = {};
  for (const { pattern } of ROUTES) {
    const allowed = (await team.stranger().send('OPTIONS', filled(pattern, 'x'))).headers.get('allow')!;
    const methods = allowed.toLowerCase().split(', ');
    served[pattern.replaceAll('[', '{').replaceAll(']', '}')] = methods
      .filter((name) => !['head', 'options'].includes(name))
      .sort();
  }
  const documented = Object.entries(document.paths).map(([path, operations]) => [path, Object.keys(operations).sort()]);
  expect(Object.fromEntries(documented)).toEqual(served);
});

test("describes an upload from the route's own schemas", () => {
  const { parameters, security } = document.paths['/api/v1/incidents']!.post!;
  expect(parameters).toContainEqual(expect.objectContaining({ name: 'name', in: 'query', required: false }));
  expect(parameters).toContainEqual(expect.objectContaining({ name: 'idempotency-key', in: 'header' }));
  expect(security).toContainEqual({ token: ['upload'] });
});

test('gives every JSON reply a schema', () => {
  const lacking = Object.values(document.paths)
    .flatMap((path) => Object.values(path))
    .filter(({ responses }) =>
      Object.values(responses).some(
        ({ content }) => content?.['application/json'] && !content['application/json'].schema,
      ),
    );
  expect(lacking.map(({ operationId }) => operationId)).toEqual([]);
});

test('real replies have the documented type and shape', async () => {
  const { id } = await upload(team.url, labLog('sa-new-project'), 'a.log', team.admin.headers);
  await team.admin.token('read');
  const checked = [];
  for (const [path, { get }] of Object.entries(document.paths)) {
    const query = path.includes('{id}/') ? `?${VIEW_QUERY}` : '';
    const reply = get && (await team.admin.send('GET', path.replace('{id}', id).replace(/\{\w+\}/g, '0') + query));
    if (reply?.status !== 200) continue;
    const [type, { schema }] = Object.entries(get!.responses['200']!.content!)[0]!;
    expect(reply.headers.get('content-type'), path).toContain(type);
    if (!schema) continue;
    expect(z.fromJSONSchema(schema).safeParse(JSON.parse(reply.text)).error, path).toBeUndefined();
    checked.push(path);
  }
  expect(checked).toEqual(
    expect.arrayContaining([
      '/api/v1/incidents/{id}',
      '/api/v1/people',
      '/api/v1/account/tokens',
      ...VIEWS.map((view) => `/api/v1/incidents/{id}/${view}`),
    ]),
  );
});
