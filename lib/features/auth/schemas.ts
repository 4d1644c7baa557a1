import * as z from 'zod';
import { PASSWORD_LENGTH, ROLES, SCOPES } from './model';

const { min, max } = PASSWORD_LENGTH;

const label = z
  .string()
  .trim()
  .min(1, 'must not be empty')
  .max(100, 'must be at most 100 characters')
  .regex(/^\P{Cc}*$/u, 'must be one line of text');
const password = z.string().max(max, `must be at most ${max} characters`);
const newPassword = password.min(min, `must be at least ${min} characters`);
const role = z.enum(ROLES);
const time = z.iso.datetime();

export const email = z.string().trim().toLowerCase().max(254).check(z.email('must be an e-mail address'));

export const expiresInDays = z.int().min(1).max(3650).nullable().default(null).describe('Null is never');

/** Where to go after signing in. Anything but a path of this site becomes the home page. */
export const returnPath = z
  .string()
  .regex(/^\/(?![/\\])[!-~]*$/)
  .catch('/');

export const signInBody = z.object({ email, password });
export const oidcBody = z.object({ next: z.string().optional().describe('The path to return to') });
export const redeemBody = z.object({
  token: z.string().describe('The last part of the link'),
  password: newPassword,
  name: label.optional().describe('For setup and invitations'),
  email: email.optional().describe('For setup'),
});
export const passwordBody = z.object({ currentPassword: password, newPassword });
export const profileBody = z.strictObject({ name: label });
export const inviteBody = z.strictObject({ email, role });
export const roleBody = z.strictObject({ role });
export const tokenBody = z.strictObject({
  name: label,
  scopes: z.array(z.enum(SCOPES)).min(1, 'must name at least one scope'),
  expiresInDays,
});

export const issuedLink = z.object({ url: z.url().describe('Shown only this once'), expiresAt: time });

export const person = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  status: z.enum(['active', 'invited', 'reset']),
  linkExpiresAt: time.nullable().describe('Of their invitation or reset link, while it works'),
});

export const apiToken = z.object({
  id: z.string(),
  name: z.string(),
  ending: z.string(),
  scopes: z.array(z.enum(SCOPES)),
  owner: z.string(),
  ownerEmail: z.string(),
  createdAt: time,
  expiresAt: time.nullable(),
  lastUsedAt: time.nullable(),
});

export const createdToken = z.object({ id: z.string(), token: z.string().describe('Shown only this once') });

export type IssuedLink = z.output<typeof issuedLink>;
export type Person = z.output<typeof person>;
export type ApiToken = z.output<typeof apiToken>;
export type CreatedToken = z.output<typeof createdToken>;
export type TokenRequest = z.output<typeof tokenBody>;
