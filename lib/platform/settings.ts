import { availableParallelism } from 'node:os';
import path from 'node:path';
import envPaths from 'env-paths';
import * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import { LIMITS, type Limits } from '@/lib/core/limits';
import { singleton } from '@/lib/platform/singleton';

const whole = (min: number, max = Number.MAX_SAFE_INTEGER): z.ZodCoercedNumber => {
  const error = `must be a whole number ${max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
};
const text = z.string().optional();
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL', abort: true });
const origin = webUrl
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, 'must be an address with no path')
  .transform((url) => new URL(url).origin);

const variables = z.object({
  PORT: whole(0, 65_535).default(3000),
  FAULTLINE_HOST: text,
  FAULTLINE_URL: origin.optional(),
  FAULTLINE_TRUSTED_PROXIES: whole(0).default(0),
  FAULTLINE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),

  FAULTLINE_DATA_DIR: z
    .string()
    .default(envPaths('faultline', { suffix: '' }).data)
    .transform((folder) => path.resolve(/* turbopackIgnore: true */ folder)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgresql:// URL, or unset for SQLite in the data folder')
    .optional(),
  FAULTLINE_S3_BUCKET: text,
  FAULTLINE_S3_PREFIX: text,
  FAULTLINE_S3_REGION: text,
  FAULTLINE_S3_ENDPOINT: webUrl.optional(),
  FAULTLINE_RETENTION_DAYS: whole(1, 36_500).optional(),
  FAULTLINE_LEASE_SECONDS: whole(1, 3600).default(60),

  [LIMITS.logBytes.variable]: whole(1).default(LIMITS.logBytes.standard),
  [LIMITS.lineLength.variable]: whole(1).default(LIMITS.lineLength.standard),
  [LIMITS.calls.variable]: whole(1).default(LIMITS.calls.standard),
  [LIMITS.nesting.variable]: whole(1).default(LIMITS.nesting.standard),
  FAULTLINE_MAX_UPLOADS: whole(1).default(32),
  // One core is left for pages.
  FAULTLINE_WORKERS: whole(1, 64).default(Math.min(Math.max(availableParallelism() - 1, 1), 4)),
  FAULTLINE_WORKER_MEMORY_MB: whole(16).default(2048),
  FAULTLINE_IDLE_SECONDS: whole(1, 86_400).default(60),
  FAULTLINE_DRAIN_SECONDS: whole(0, 86_400).default(120),
  FAULTLINE_UPLOADS_PER_MINUTE: whole(1).default(120),
  FAULTLINE_SIGN_INS_PER_MINUTE: whole(1).default(10),
  FAULTLINE_ANONYMOUS_READS_PER_MINUTE: whole(1).default(1200),

  FAULTLINE_OIDC_ISSUER: webUrl.optional(),
  FAULTLINE_OIDC_CLIENT_ID: text,
  FAULTLINE_OIDC_CLIENT_SECRET: text,
  FAULTLINE_OIDC_VERIFIED_DOMAINS: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(z.array(z.hostname('must be domains such as example.com, with commas between')))
    .default([]),
  FAULTLINE_WEBHOOK_URL: webUrl.optional(),
  GITHUB_TOKEN: text,
  GITHUB_ENTERPRISE_TOKEN: text,
  FAULTLINE_GITHUB_ENTERPRISE_URL: origin.optional(),
});

/** Each setting under the name of its variable. docs/run/settings.md describes them. */
export type Settings = z.output<typeof variables>;

export const VARIABLES = variables.keyof().options;

const NEEDS: [keyof Settings, keyof Settings][] = [
  ['FAULTLINE_S3_PREFIX', 'FAULTLINE_S3_BUCKET'],
  ['FAULTLINE_S3_REGION', 'FAULTLINE_S3_BUCKET'],
  ['FAULTLINE_S3_ENDPOINT', 'FAULTLINE_S3_BUCKET'],
  ['FAULTLINE_OIDC_ISSUER', 'FAULTLINE_URL'],
  ['FAULTLINE_OIDC_ISSUER', 'FAULTLINE_OIDC_CLIENT_ID'],
  ['FAULTLINE_OIDC_CLIENT_ID', 'FAULTLINE_OIDC_CLIENT_SECRET'],
  ['FAULTLINE_OIDC_CLIENT_SECRET', 'FAULTLINE_OIDC_ISSUER'],
];

function conflicts(values: Settings): string[] {
  const found = NEEDS.filter(([one, other]) => values[one] && !values[other]).map(
    ([one, other]) => `${one} is set, so ${other} must be too.`,
  );
  const host = values.FAULTLINE_HOST;
  if (host && !values.FAULTLINE_URL && !['127.0.0.1', '::1', 'localhost'].includes(host)) {
    found.push('FAULTLINE_HOST must be 127.0.0.1, ::1 or localhost until FAULTLINE_URL turns on sign-in.');
  }
  return found;
}

/** An empty variable counts as unset. Messages never repeat a value, which may be a secret. */
export function parseSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  const faults = data ? conflicts(data) : error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`);
  if (!data || faults.length > 0) throw new Problem(500, [...new Set(faults)].join('\n'));
  return data;
}

export const settings = (): Settings => singleton('settings', () => parseSettings(process.env));

export const isTeamMode = (): boolean => settings().FAULTLINE_URL !== undefined;

export const configuredLimits = (): Limits =>
  Object.fromEntries(Object.entries(LIMITS).map(([name, { variable }]) => [name, settings()[variable]])) as Limits;
