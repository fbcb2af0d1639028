import { generate } from 'otplib';
import { afterEach, expect, test } from 'vitest';
import { GET as listProjects, POST as createProject } from '@/app/api/projects/route';
import { SYSTEM } from '@/lib/server/access/actor';
import { authorize } from '@/lib/server/access/authorize';
import { identify } from '@/lib/server/access/identify';
import { signInByIdentity } from '@/lib/server/access/identities';
import { invite, redeemLink, setupLink } from '@/lib/server/access/links';
import { signInByPassword } from '@/lib/server/access/passwords';
import { confirmSecondFactor, offerSecondFactor } from '@/lib/server/access/second-factor';
import { savePolicy } from '@/lib/server/access/sign-in-settings';
import { createToken, revokeToken } from '@/lib/server/access/tokens';
import { changeUser, inviteUser, resetAccount } from '@/lib/server/access/users';
import { db } from '@/lib/server/database/client';
import { call } from '@/tests/support/calls';
import { makeProject, makeUser, sessionCookie } from '@/tests/support/fixtures';

const password = 'a long password';
const secretOf = (path?: string) => path!.split('#')[1]!;
let accounts = 0;
const form = () => ({ name: 'Annotator', email: `annotator${++accounts}@example.test`, password });

async function account() {
  const { email } = form();
  const { userId } = await redeemLink(secretOf(await inviteUser(SYSTEM)), { name: 'Annotator', email, password });
  return { email, userId, name: 'Annotator', admin: false };
}

async function headersOf(user: { userId: string }): Promise<Headers> {
  const { name, value } = await sessionCookie(user);
  return new Headers({ cookie: `${name}=${value}` });
}

afterEach(() => savePolicy(SYSTEM, { requireSecondFactor: false, idleMinutes: 60 }));

test('of several setup links, one makes the one first admin, who cannot be removed', async () => {
  const links = [await setupLink(), await setupLink()];
  await Promise.allSettled(links.map((link) => redeemLink(secretOf(link), form())));
  const admins = await db().user.findMany({ where: { admin: true } });
  expect(admins).toHaveLength(1);
  expect(admins[0]!.passwordHash).toMatch(/^\$argon2id\$/);
  expect(await setupLink()).toBeUndefined();
  await expect(changeUser(SYSTEM, admins[0]!.id, { disabled: true })).rejects.toMatchObject({ code: 'last-admin' });
});

test('an invitation survives a bad form, works once, and expires', async () => {
  const lead = await makeProject();
  const secret = secretOf(await invite(lead, 'expert'));
  await expect(redeemLink(secret, { ...form(), password: 'short' })).rejects.toThrow('password');
  const { userId } = await redeemLink(secret, form());
  expect((await authorize({ userId, name: '', admin: false }, lead.project.id, 'expert')).role).toBe('expert');
  await expect(redeemLink(secret, form())).rejects.toMatchObject({ code: 'link-spent' });

  const late = secretOf(await invite(lead, 'expert'));
  await db().link.updateMany({ data: { expiresAt: new Date() } });
  await expect(redeemLink(late, form())).rejects.toMatchObject({ code: 'link-spent' });
});

test('ten failures lock an account, also when sent at once, until it is reset', async () => {
  const { email, userId } = await account();
  const guesses = await Promise.all(
    Array.from({ length: 14 }, () =>
      signInByPassword({ email, password: 'a guess' }).catch(({ code }: { code: string }) => code),
    ),
  );
  expect(guesses.filter((code) => code === 'wrong-password')).toHaveLength(10);
  await expect(signInByPassword({ email, password })).rejects.toMatchObject({ code: 'throttled' });

  const before = await headersOf({ userId });
  await redeemLink(secretOf(await resetAccount(SYSTEM, userId)), { password: 'ａnother password' });
  expect(await identify(before)).toBeUndefined();
  await expect(signInByPassword({ email: email.toUpperCase(), password: 'another password' })).resolves.toBeTypeOf(
    'string',
  );
});

test('a required second factor must be set up first, and no code works twice', async () => {
  const user = await account();
  const headers = await headersOf(user);
  await db().session.updateMany({ where: { userId: user.userId }, data: { passwordOnly: true } });
  await savePolicy(SYSTEM, { requireSecondFactor: true, idleMinutes: 60 });
  expect(await identify(headers)).toBeUndefined();

  const enrolling = (await identify(headers, { enrolling: true }))!;
  const { secret } = await offerSecondFactor(enrolling);
  const code = await generate({ secret });
  await confirmSecondFactor(enrolling, code);
  expect(await identify(headers)).toMatchObject({ userId: user.userId });
  await expect(signInByPassword({ ...user, password })).rejects.toMatchObject({ code: 'code-needed' });
  await expect(signInByPassword({ ...user, password, code })).rejects.toMatchObject({ code: 'wrong-code' });
  const next = await generate({ secret, epoch: Math.floor(Date.now() / 1000) + 30 });
  await expect(signInByPassword({ ...user, password, code: next })).resolves.toBeTypeOf('string');
});

test('an idle sign-in ends, and polling does not keep it alive', async () => {
  const user = await makeUser();
  const headers = await headersOf(user);
  await db().session.updateMany({
    where: { userId: user.userId },
    data: { lastSeenAt: new Date(Date.now() - 600_000) },
  });
  expect(await identify(headers, { passive: true })).toBeDefined();
  await savePolicy(SYSTEM, { requireSecondFactor: false, idleMinutes: 5 });
  expect(await identify(headers)).toBeUndefined();
});

test('a token keeps to its project and rights, and ends with revocation, removal or disabling', async () => {
  const [lead, other] = [await makeProject(), await makeProject()];
  const actor = { userId: lead.userId, name: '', admin: false };
  await db().membership.create({ data: { projectId: other.project.id, userId: lead.userId, role: 'lead' } });
  const bearer = async (projectId: number | null, readOnly: boolean) => {
    const { id, secret } = await createToken(actor, { name: 'script', projectId, readOnly, days: 1 });
    return { id, headers: { authorization: `Bearer ${secret}` } };
  };
  const [narrow, reading] = [await bearer(lead.project.id, false), await bearer(null, true)];
  expect(await (await call(listProjects, narrow)).json()).toMatchObject({ projects: [{ id: lead.project.id }] });
  const holder = (await identify(new Headers(narrow.headers)))!;
  await expect(authorize(holder, other.project.id, 'annotator')).rejects.toMatchObject({ status: 404 });
  for (const token of [narrow, reading])
    expect((await call(createProject, { ...token, body: { name: 'x' } })).status).toBe(403);

  await db().membership.deleteMany({ where: { userId: lead.userId } });
  await expect(authorize(holder, lead.project.id, 'annotator')).rejects.toMatchObject({ status: 404 });
  await revokeToken(actor, narrow.id);
  expect((await call(listProjects, narrow)).status).toBe(401);
  await changeUser(SYSTEM, lead.userId, { disabled: true });
  expect((await call(listProjects, reading)).status).toBe(401);
});

test("an identity with someone's address gets neither their account nor a new one", async () => {
  const { email } = await account();
  const claims = { issuer: 'https://issuer.test', subject: 'stranger', email };
  await expect(signInByIdentity(claims, {})).rejects.toMatchObject({ code: 'unknown-identity' });
  const invitation = secretOf(await inviteUser(SYSTEM));
  await expect(signInByIdentity(claims, { invitation })).rejects.toMatchObject({ code: 'email-taken' });
});

test('an API token cannot add an identity to its account', async () => {
  const user = await makeUser();
  const { secret } = await createToken(user, { name: 'reader', readOnly: true, days: 1 });
  const connect = await identify(new Headers({ authorization: `Bearer ${secret}` }));
  const claims = { issuer: 'https://provider.example.test', subject: 'holder-of-the-token' };
  await expect(signInByIdentity(claims, { connect })).rejects.toMatchObject({ code: 'forbidden' });
  await expect(signInByIdentity(claims, {})).rejects.toMatchObject({ code: 'unknown-identity' });
});

test("a password reset revokes the user's tokens and identities, and nobody else's", async () => {
  const [user, other] = [await makeUser(), await makeUser()];
  const tokenOf = async (actor: typeof user) => {
    const { secret } = await createToken(actor, { name: 'script', readOnly: false, days: null });
    return async () => (await identify(new Headers({ authorization: `Bearer ${secret}` })))?.userId;
  };
  const link = await resetAccount(SYSTEM, user.userId);
  const [late, others] = [await tokenOf(user), await tokenOf(other)];
  expect(await late()).toBe(user.userId);
  const claims = { issuer: 'https://provider.example.test', subject: 'held-the-account' };
  await signInByIdentity(claims, { connect: user });
  await redeemLink(secretOf(link), { password });
  expect(await late()).toBeUndefined();
  await expect(signInByIdentity(claims, {})).rejects.toMatchObject({ code: 'unknown-identity' });

  const next = await tokenOf(user);
  await resetAccount(SYSTEM, user.userId, { secondFactor: true });
  expect([await next(), await others()]).toEqual([undefined, other.userId]);
});
