// What Faultline asks of the OpenID Connect provider, beyond what better-auth's plugin does.
import { validateAuthorizationCode } from 'better-auth/oauth2';
import type { GenericOAuthConfig } from 'better-auth/plugins/generic-oauth';
import * as z from 'zod';
import { Problem } from '@/lib/core/errors';
import { outgoingFetch, routeGlobalFetch } from '@/lib/platform/http/outgoing';
import { logger } from '@/lib/platform/logger';
import { settings } from '@/lib/platform/settings';
import { OIDC } from './oidc';
import { claimsSchema, identityFrom, type Claims } from './oidc-claims';

const TIMEOUT_MS = 10_000;

const metadataSchema = z.object({
  token_endpoint: z.url(),
  userinfo_endpoint: z.url().nullish().catch(null),
  token_endpoint_auth_methods_supported: z.array(z.string()).nullish(),
});
type Metadata = z.output<typeof metadataSchema>;

async function getJson(url: string, headers?: Record<string, string>): Promise<unknown> {
  const response = await outgoingFetch(url, { headers, timeoutMs: TIMEOUT_MS });
  const body: unknown = await response.json().catch(() => null);
  if (!response.ok) throw new Problem(502, `${url} answered ${response.status}.`);
  return body;
}

async function discover(url: string): Promise<Metadata> {
  try {
    const metadata = metadataSchema.safeParse(await getJson(url)).data;
    if (!metadata) throw new Problem(502, `${url} is no OpenID configuration.`);
    return metadata;
  } catch (error) {
    const reason = (error as Error).message;
    throw new Problem(502, `The single sign-on provider cannot be reached. ${reason} Check FAULTLINE_OIDC_ISSUER.`);
  }
}

/** A provider may list both ways to send the secret and yet hold each client to one, so a refusal tries the other. */
function tokenExchange(metadata: Metadata, clientId: string): GenericOAuthConfig['getToken'] {
  const options = { clientId, clientSecret: settings().FAULTLINE_OIDC_CLIENT_SECRET };
  const takesPost = metadata.token_endpoint_auth_methods_supported?.includes('client_secret_post') ?? true;
  return async (grant) => {
    let refusal: unknown;
    for (const authentication of takesPost ? (['post', 'basic'] as const) : (['basic'] as const)) {
      try {
        const tokenEndpoint = metadata.token_endpoint;
        return await validateAuthorizationCode({ ...grant, options, tokenEndpoint, authentication });
      } catch (error) {
        refusal = error;
        // better-auth throws the provider's reply as a plain object, and an Error where there was none.
        if (error instanceof Error) break;
      }
    }
    const { status, error: code } = refusal as { status?: number; error?: string };
    logger().error({ status, code, err: refusal }, 'the single sign-on provider gave no token');
    throw refusal;
  };
}

/** The plugin has checked the token's signature, issuer, audience and nonce before it asks for this. */
function idTokenClaims(idToken: string): Claims | undefined {
  const [, payload = ''] = idToken.split('.');
  return claimsSchema.safeParse(JSON.parse(Buffer.from(payload, 'base64url').toString())).data;
}

/** Okta and others keep the ID token small, and give the rest only at the userinfo endpoint. */
function userLookup({ userinfo_endpoint: endpoint }: Metadata): GenericOAuthConfig['getUserInfo'] {
  return async ({ idToken, accessToken }) => {
    const claims = idToken && idTokenClaims(idToken);
    if (!claims) return null;
    const sources = [claims];
    if (endpoint && accessToken && !(claims.email && claims.email_verified && claims.name)) {
      const reply = await getJson(endpoint, { authorization: `Bearer ${accessToken}` }).catch((err: unknown) =>
        logger().warn({ err }, 'the single sign-on provider gave no userinfo'),
      );
      const more = claimsSchema.safeParse(reply).data;
      if (more?.sub === claims.sub) sources.push(more);
    }
    return { id: claims.sub, sub: claims.sub, ...identityFrom(sources, settings().FAULTLINE_OIDC_VERIFIED_DOMAINS) };
  };
}

export async function describeProvider(issuer: string, clientId: string): Promise<GenericOAuthConfig> {
  const discoveryUrl = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const metadata = await discover(discoveryUrl);
  // better-auth calls the provider with the global fetch, and with no timeout of its own.
  routeGlobalFetch(TIMEOUT_MS);
  return {
    providerId: OIDC,
    discoveryUrl,
    clientId,
    clientSecret: settings().FAULTLINE_OIDC_CLIENT_SECRET,
    scopes: ['openid', 'email', 'profile'],
    requireIdTokenVerification: true,
    disableSignUp: true,
    disableProviderLogout: true,
    getToken: tokenExchange(metadata, clientId),
    getUserInfo: userLookup(metadata),
  };
}
