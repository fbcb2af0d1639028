import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { holdCluster } from '@/lib/server/database/open';
import { runShoken } from '@/tests/support/server';
import { serve, temporaryFolder } from './site';

const PROXY = 'https://shoken.example.test';

async function ask(url: string, options?: Parameters<typeof request>[1]) {
  const { statusCode: status, headers, body } = await request(url, options);
  return { status, headers, body: await body.text() };
}

test('a network is served only over HTTPS, and every answer is protected', async () => {
  const folder = temporaryFolder();
  const { url, release } = await holdCluster(folder);
  onTestFinished(release);
  const env = { DATABASE_URL: url };
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...selfSigned.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });

  for (const options of [
    ['--host', '0.0.0.0'],
    ['--proxy', 'http://shoken.example.test'],
    ['--cert', cert],
    ['--cert', key, '--key', key],
  ]) {
    const { code, error } = await runShoken(env, 'serve', '--port', '0', ...options);
    expect([code, error]).toEqual([1, expect.stringMatching(/^shoken: .*(?:HTTPS|certificate)/)]);
  }

  const plain = await serve(env, '--no-worker');
  expect((await ask(`${plain.url}/sign-in`, { headers: { host: 'other.example.test' } })).status).toBe(421);
  const crossSite = { method: 'POST', headers: { origin: 'https://other.example.test' } } as const;
  expect((await ask(`${plain.url}/api/projects`, crossSite)).body).toContain('other-origin');
  for (const path of ['/sign-in', '/api/projects', '/no-such-page']) {
    const { headers, body } = await ask(plain.url + path);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
    expect(headers['cache-control']).toContain('no-store');
    const policy = String(headers['content-security-policy']);
    expect(policy).toMatch(/script-src 'nonce-\S+' 'strict-dynamic';.*frame-ancestors 'none'/);
    for (const script of body.match(/<script[^>]*>/g) ?? []) expect(script).toContain(/nonce-(\S+)'/.exec(policy)![1]);
  }

  const certified = await serve(env, '--no-worker', '--cert', cert, '--key', key);
  const dispatcher = new Agent({ connect: { ca: readFileSync(cert) } });
  const proxied = await serve(env, '--no-worker', '--proxy', PROXY);
  const forwarded = { headers: { 'x-forwarded-proto': 'https' } };
  for (const [server, options] of [
    [certified, { dispatcher }],
    [proxied, forwarded],
  ] as const) {
    expect(await ask(`${server.url}/sign-in`, options)).toMatchObject({
      status: 200,
      headers: { 'strict-transport-security': 'max-age=31536000' },
    });
    expect(String((await ask(`${server.url}/api/auth/csrf`, options)).headers['set-cookie'])).toContain('Secure');
    expect(await ask(`${server.url}/`, options)).toMatchObject({ status: 307, headers: { location: '/sign-in' } });
  }
  expect(await proxied.setupLink).toContain(`${PROXY}/join#`);
  expect(await ask(`${proxied.url}/sign-in`)).toMatchObject({
    status: 421,
    body: expect.stringContaining(PROXY) as string,
  });
  expect((await ask(`${proxied.url}/api/health/ready`)).status).toBe(200);
  const write = { method: 'POST', headers: { ...forwarded.headers, origin: PROXY } } as const;
  expect((await ask(`${proxied.url}/api/projects`, write)).body).toContain('signed-out');
});
