import NextAuth, { type NextAuthOptions, type User } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import type { NextRequest } from 'next/server';
import { identify, SESSION_COOKIE } from '@/lib/server/access/identify';
import { signInByIdentity, type Claims } from '@/lib/server/access/identities';
import { signInByPassword } from '@/lib/server/access/passwords';
import { cookieSecret } from '@/lib/server/access/secrets';
import { discoveryUrl, readProvider, type Provider } from '@/lib/server/access/sign-in-settings';
import { explainFailure } from '@/lib/server/failures';
import { localeOf, readCookie } from '@/lib/server/http/cookies';
import { failureResponse } from '@/lib/server/http/route';
import { log } from '@/lib/server/log';
import { ADDRESS_HEADER } from '@/lib/server/serving/admit';

/** next-auth's user, here only the carrier of what was proved and of the session that it began. */
type SigningIn = User & { claims?: Claims; sessionId?: string };

function openIdConnect({
  name,
  issuer,
  clientId,
  clientSecret,
}: Provider): OAuthConfig<Omit<Claims, 'subject'> & { sub: string }> {
  return {
    id: 'oidc',
    type: 'oauth',
    name,
    clientId,
    clientSecret,
    wellKnown: discoveryUrl(issuer),
    authorization: { params: { scope: 'openid email profile' } },
    checks: ['pkce', 'state', 'nonce'],
    idToken: true,
    // Some providers put the name and address in the ID token, and others only in the user info.
    userinfo: {
      request: async ({ client, tokens }) => ({
        ...(client.issuer.metadata.userinfo_endpoint &&
          (await client.userinfo(tokens as Parameters<typeof client.userinfo>[0]))),
        ...(tokens as { claims: () => object }).claims(),
      }),
    },
    profile: ({ sub, name, email }): SigningIn => ({ id: sub, claims: { issuer, subject: sub, name, email } }),
  };
}

/** next-auth passes an error's message on to the browser, which looks its code up. */
function asCode(error: unknown): never {
  throw new Error(explainFailure(error).code);
}

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const { headers } = request;
  const address = headers.get(ADDRESS_HEADER) ?? undefined;
  const secure = headers.get('x-forwarded-proto') === 'https';
  const provider = await readProvider();
  const password = Credentials({
    credentials: { email: {}, password: {}, code: {} },
    authorize: async (form): Promise<SigningIn> => ({
      id: '',
      sessionId: await signInByPassword(form ?? {}, address).catch(asCode),
    }),
  });
  let sessionId: string | undefined;
  const options: NextAuthOptions = {
    secret: await cookieSecret(),
    session: { strategy: 'jwt' },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    cookies: {
      sessionToken: { name: SESSION_COOKIE, options: { httpOnly: true, sameSite: 'lax', path: '/', secure } },
    },
    logger: { error: (code) => log.warn({ code }, 'sign-in failed') },
    providers: provider ? [password, openIdConnect(provider)] : [password],
    callbacks: {
      signIn: async ({ user }: { user: SigningIn }) => {
        const intent = readCookie(headers, 'shoken.intent');
        const wanted = intent === 'connect' ? { connect: await identify(headers) } : { invitation: intent };
        sessionId = user.claims ? await signInByIdentity(user.claims, wanted, address).catch(asCode) : user.sessionId;
        return true;
      },
      jwt: ({ token }) => (sessionId ? { sessionId } : token),
    },
  };
  return (await NextAuth(request, context, options)) as Response;
}

const answer: typeof handle = (request, context) =>
  handle(request, context).catch((error: unknown) => failureResponse(error, localeOf(request.headers)));

export { answer as GET, answer as POST };
