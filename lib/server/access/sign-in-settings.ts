import * as z from 'zod';
import { ShokenError } from '@/lib/core/errors';
import { typedText } from '@/lib/core/span-schema';
import { accessMessages } from '@/lib/i18n/access';
import { audit } from '../audit/record';
import { db } from '../database/client';
import { pool, sql } from '../database/pool';
import { isLoopback } from '../serving/loopback';
import type { Actor } from './actor';

export const IDLE_MINUTES = 60;

export const policySchema = z.object({
  requireSecondFactor: z.boolean().default(false),
  idleMinutes: z.int().min(5).max(1440).default(IDLE_MINUTES),
});

export const providerSchema = z.object({
  name: typedText(60).trim().min(1),
  issuer: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => url.startsWith('https:') || isLoopback(new URL(url).host), 'must use https'),
  clientId: typedText(500).trim().min(1),
  /** Empty keeps the stored one. */
  clientSecret: typedText(2000).trim(),
});

export type Provider = z.infer<typeof providerSchema>;

const read = async (key: string) =>
  (await sql<{ value: unknown }>(pool(), 'SELECT value FROM "Setting" WHERE key = $1', [key]))[0]?.value;

async function write(admin: Actor, key: string, value: object): Promise<void> {
  await db().setting.upsert({ where: { key }, create: { key, value }, update: { value } });
  await audit(admin, { action: 'setting.change', details: { key } });
}

export const readPolicy = async () => policySchema.parse((await read('sign-in')) ?? {});

export const savePolicy = (admin: Actor, policy: z.infer<typeof policySchema>) => write(admin, 'sign-in', policy);

export const readProvider = async () => (await read('oidc')) as Provider | undefined;

export const discoveryUrl = (issuer: string) => `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;

/** Stores the provider, once it has answered under that issuer's name. */
export async function saveProvider(admin: Actor, provider: Provider): Promise<void> {
  const issuer = await fetch(discoveryUrl(provider.issuer), { signal: AbortSignal.timeout(10_000) })
    .then(async (response) => ((await response.json()) as { issuer?: unknown }).issuer)
    .catch(() => undefined);
  if (typeof issuer !== 'string' || discoveryUrl(issuer) !== discoveryUrl(provider.issuer)) {
    throw new ShokenError('no-provider', accessMessages.noProvider(discoveryUrl(provider.issuer)));
  }
  const stored = await readProvider();
  const clientSecret = provider.clientSecret || (stored?.issuer === issuer ? stored.clientSecret : '');
  if (!clientSecret) throw new ShokenError('invalid-request', accessMessages.noClientSecret);
  await write(admin, 'oidc', { ...provider, issuer, clientSecret });
}

export async function removeProvider(admin: Actor): Promise<void> {
  await db().setting.deleteMany({ where: { key: 'oidc' } });
  await audit(admin, { action: 'setting.change', details: { key: 'oidc' } });
}
