import * as z from 'zod';
import { profileBody } from './schemas';

/** Some providers send "true" as text. */
const flag = z.union([z.boolean(), z.stringbool()]).optional().catch(undefined);

export const claimsSchema = z.object({
  sub: z.string(),
  email: z.string().toLowerCase().optional().catch(undefined),
  name: profileBody.shape.name.optional().catch(undefined),
  email_verified: flag,
  // Microsoft Entra never sends email_verified. This optional claim says that the address's domain is verified.
  xms_edov: flag,
});
export type Claims = z.output<typeof claimsSchema>;

type Identity = { email?: string; emailVerified: boolean; name?: string };

/** Who the ID token and then the userinfo reply say that someone is. `verifiedDomains` count only where both are silent. */
export function identityFrom(sources: Claims[], verifiedDomains: string[]): Identity {
  const email = sources.find((claims) => claims.email)?.email;
  const stated = sources
    .filter((claims) => claims.email === email)
    .map((claims) => claims.email_verified ?? claims.xms_edov)
    .find((verified) => verified !== undefined);
  return {
    email,
    emailVerified: stated ?? verifiedDomains.some((domain) => email?.endsWith(`@${domain}`)),
    name: sources.find((claims) => claims.name)?.name,
  };
}
