// better-auth's own router is not mounted. Our routes call the few endpoints that we offer, so no other can be reached.
import type { Auth, BetterAuthOptions } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { Problem } from '@/lib/core/errors';
import { newId } from '@/lib/platform/ids';
import { logger } from '@/lib/platform/logger';
import { settings } from '@/lib/platform/settings';
import { db, dialect } from '@/lib/platform/storage/db';
import { PASSWORD_LENGTH } from './model';
import { acceptInvitation, vetOidcIdentity } from './oidc';
import { describeProvider } from './oidc-provider';
import type { AuthService } from './service';
import { withHashedSessions } from './session-tokens';

const SESSION_DAYS = 14;

function createAuth(url: string, secret: string, plugins: BetterAuthOptions['plugins']): Auth {
  const options: BetterAuthOptions = {
    baseURL: url,
    secret,
    database: prismaAdapter(withHashedSessions(db()), { provider: dialect() }),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    // Pages cannot set cookies, so a session is not renewed by use.
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    user: { validateUserInfo: vetOidcIdentity },
    account: { updateAccountOnSignIn: false, accountLinking: { updateUserInfoOnLink: true } },
    databaseHooks: {
      // Where the provider gives no name, better-auth would write an empty one over the person's own.
      user: { update: { before: async (user) => ({ data: { ...user, name: user.name || undefined } }) } },
      account: {
        create: {
          // The provider is only asked who someone is, so its tokens are not kept.
          before: async (account) => ({ data: { ...account, accessToken: null, refreshToken: null, idToken: null } }),
          after: ({ userId }) => acceptInvitation(userId),
        },
      },
    },
    plugins,
    onAPIError: { errorURL: `${url}/sign-in` },
    advanced: {
      cookiePrefix: 'faultline',
      useSecureCookies: url.startsWith('https:'),
      database: { generateId: newId },
      ipAddress: { disableIpTracking: true },
    },
    // Ours are in rate-limits.ts.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => logger().warn({ detail: message }, 'sign-in fault') },
  };
  return betterAuth(options);
}

async function createSingleSignOn(url: string, secret: string): Promise<Auth> {
  const { FAULTLINE_OIDC_ISSUER: issuer, FAULTLINE_OIDC_CLIENT_ID: clientId } = settings();
  if (!issuer || !clientId) throw new Problem(502, 'Single sign-on is not set up. FAULTLINE_OIDC_ISSUER turns it on.');
  return createAuth(url, secret, [genericOAuth({ config: [await describeProvider(issuer, clientId)] })]);
}

export function createAuthService(url: string, secret: string): AuthService {
  let ready: Promise<Auth> | undefined;
  const forgetAndThrow = (error: unknown): never => {
    ready = undefined;
    throw error;
  };
  return {
    local: createAuth(url, secret, []),
    singleSignOn: () => (ready ??= createSingleSignOn(url, secret).catch(forgetAndThrow)),
  };
}
