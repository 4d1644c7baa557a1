import { STATUS_CODES } from 'node:http';
import * as z from 'zod';
import { scopeNeeded } from '@/lib/features/auth/access';
import type { RouteDefinition } from './route';
import manifest from '@/package.json';

type Json = Record<string, unknown>;

/** Each route file's exports, keyed by a path that ends as it does under app/api. */
export type RouteModules = Record<string, Record<string, { definition?: RouteDefinition }>>;

const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe('Names the cause, for people'),
  errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
});

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema, ...converted } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema: target }) {
      if (zodSchema instanceof z.ZodDate) Object.assign(target, { type: 'string', format: 'date-time' });
      // Replies may gain fields.
      if (io === 'output' && target.additionalProperties === false) delete target.additionalProperties;
      // Most validators compile patterns without Unicode classes.
      if (/\\p\{/i.test(target.pattern ?? '')) delete target.pattern;
    },
  });
  return converted;
}

function parameters(place: 'query' | 'header', schema?: z.ZodType): Json[] {
  const { properties = {}, required = [] } = schema ? jsonSchema(schema, 'input') : {};
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...rest } = property as Json;
    return { name, in: place, description, required: required.includes(name), schema: rest };
  });
}

function pathParameters(path: string, { params, access }: RouteDefinition): Json[] {
  const { properties = {} } = params ? jsonSchema(params, 'input') : {};
  return (path.match(/(?<=\{)\w+/g) ?? []).map((name) => ({
    name,
    in: 'path',
    required: true,
    description: access === 'subject' && name === 'id' ? "An incident's id, or a share link's token" : undefined,
    schema: properties[name] ?? { type: 'string' },
  }));
}

function security(method: string, { access, purpose }: RouteDefinition): { description: string; security: Json[] } {
  if (access === 'public') return { description: 'Needs no sign-in.', security: [] };
  const role = access === 'subject' ? 'viewer' : access;
  const scope = scopeNeeded({ role, method, purpose });
  const byToken = scope ? `An API token needs the \`${scope}\` scope.` : 'API tokens are refused.';
  return {
    description: `Needs the ${role} role${access === 'subject' ? ', or a share link' : ''}. ${byToken}`,
    security: [{ session: [] }, ...(scope ? [{ token: [scope] }] : []), ...(access === 'subject' ? [{}] : [])],
  };
}

function requestBody({ body, accepts }: RouteDefinition): Json | undefined {
  if (body) return { required: true, content: { 'application/json': { schema: jsonSchema(body, 'input') } } };
  return accepts ? { required: true, content: { [accepts]: {} } } : undefined;
}

function responses({ status = 200, response, produces = 'application/json' }: RouteDefinition): Json {
  const hasBody = status !== 204 && status < 300;
  const content = hasBody ? { [produces]: { schema: response && jsonSchema(response, 'output') } } : undefined;
  return {
    [status]: { description: STATUS_CODES[status], content },
    default: { $ref: '#/components/responses/Problem' },
  };
}

function operation(path: string, method: string, definition: RouteDefinition): Json {
  const words =
    path
      .replace(/^\/api\/(v1\/)?/, '')
      .replaceAll('{', 'by/')
      .match(/[a-z\d]+/gi) ?? [];
  return {
    operationId: method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''),
    tags: words.slice(0, 1),
    summary: definition.summary,
    ...security(method, definition),
    parameters: [
      ...pathParameters(path, definition),
      ...parameters('query', definition.query),
      ...parameters('header', definition.headers),
    ],
    requestBody: requestBody(definition),
    responses: responses(definition),
  };
}

export function openApiDocument(modules: RouteModules, server: string): Json {
  const paths = Object.entries(modules).map(([file, exported]) => {
    const path = `/api/${file}`.replace(/\/route\.ts$/, '').replace(/\[(\w+)\]/g, '{$1}');
    const operations = Object.entries(exported).flatMap(([method, { definition }]) =>
      definition ? [[method.toLowerCase(), operation(path, method, definition)]] : [],
    );
    return [path, Object.fromEntries(operations)];
  });
  const cookie = `${server.startsWith('https:') ? '__Secure-' : ''}faultline.session_token`;
  return {
    openapi: '3.1.0',
    info: { title: 'Faultline', version: manifest.version, description: 'In solo mode, no route needs a sign-in.' },
    servers: [{ url: server }],
    paths: Object.fromEntries(paths.sort()),
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        session: { type: 'apiKey', in: 'cookie', name: cookie },
      },
      responses: {
        Problem: {
          description: 'A refusal or a fault',
          content: { 'application/problem+json': { schema: jsonSchema(problem, 'output') } },
        },
      },
    },
  };
}
