import { once } from 'node:events';
import type { Page } from '@playwright/test';
import Provider from 'oidc-provider';
import { generate } from 'otplib';
import { invite } from '@/lib/server/access/links';
import { hashPassword } from '@/lib/server/access/passwords';
import { db } from '@/lib/server/database/client';
import { freePort } from '@/lib/server/database/cluster';
import { accessibilityFaults, expect, signIn, test } from '@/tests/support/browser';
import { makeProject, makeUser } from '@/tests/support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a second factor is set up on the account page, and asked for from then on', async ({ page }) => {
  const { userId, email } = await makeUser();
  await db().user.update({ where: { id: userId }, data: { passwordHash: await hashPassword('a long password') } });
  const enter = async (password: string) => {
    await page.getByLabel('Email address').fill(email);
    await page.getByLabel('Password').fill(password);
    await button(page, 'Sign in').click();
  };
  await page.goto('/account');
  await enter('a wrong password');
  await expect(page.getByText('The address or the password is wrong.')).toBeVisible();
  await enter('a long password');
  await page.getByRole('link', { name: /^user-/ }).click();
  await button(page, 'Set up').click();
  const secret = await page.getByRole('textbox', { name: 'Setup key' }).inputValue();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByLabel('Six-digit code').fill(await generate({ secret }));
  await button(page, 'Switch on').click();
  await expect(button(page, 'Switch off')).toBeVisible();

  await button(page, 'Sign out').click();
  await enter('a long password');
  await page.getByLabel('Six-digit code').fill(await generate({ secret, epoch: Math.floor(Date.now() / 1000) + 30 }));
  await button(page, 'Sign in').click();
  await expect(page.getByRole('heading', { name: 'Projects' })).toBeVisible();
});

test('an invited person joins through an OpenID Connect provider, and a stranger cannot', async ({
  page,
  context,
  baseURL,
}) => {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  let subject = 'stranger';
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'shoken', client_secret: 'secret', redirect_uris: [`${baseURL}/api/auth/callback/oidc`] }],
    claims: { email: ['email'], profile: ['name'] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, name: `Provided ${sub}`, email: `${sub}@example.test` }),
    }),
  });
  provider.use(async ({ path, req, res }, next) => {
    if (!path.startsWith('/interaction')) return void (await next());
    const grant = new provider.Grant({ accountId: subject, clientId: 'shoken' });
    grant.addOIDCScope('openid email profile');
    await provider.interactionFinished(req, res, {
      login: { accountId: subject },
      consent: { grantId: await grant.save() },
    });
  });
  const server = provider.listen(port, '127.0.0.1');
  await once(server, 'listening');

  try {
    await signIn(context, await makeUser('admin', true));
    await page.goto('/admin/sign-in');
    await page.getByLabel('Name on the sign-in page').fill('Hospital ID');
    await page.getByLabel('Issuer URL').fill(issuer);
    await page.getByLabel('Client ID').fill('shoken');
    await page.getByLabel('Client secret').fill('secret');
    await button(page, 'Save').last().click();
    await expect(page.getByText('Saved')).toBeVisible();

    const throughProvider = async (path: string) => {
      await context.clearCookies();
      await page.goto(path);
      await button(page, 'Continue with Hospital ID').click();
    };
    await throughProvider('/sign-in');
    await expect(page.getByText('That identity has no account here.')).toBeVisible();

    subject = `invited${port}`;
    const lead = await makeProject();
    for (const path of [await invite(lead, 'annotator'), '/sign-in']) {
      await throughProvider(path);
      await expect(page.getByRole('link', { name: `Provided ${subject}` })).toBeVisible();
      await expect(page.getByRole('link', { name: lead.project.name })).toBeVisible();
    }
  } finally {
    server.close();
    await db().setting.deleteMany({ where: { key: 'oidc' } });
  }
});
