import NextAuth, { type NextAuthOptions } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import type { NextRequest } from 'next/server';
import { SESSION_COOKIE } from '@/lib/server/access/identify';
import { checkPassword } from '@/lib/server/access/passwords';
import { cookieSecret } from '@/lib/server/access/secrets';
import { startSession } from '@/lib/server/access/sessions';

async function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const options: NextAuthOptions = {
    secret: await cookieSecret(),
    session: { strategy: 'jwt' },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    cookies: { sessionToken: { name: SESSION_COOKIE, options: { httpOnly: true, sameSite: 'lax', path: '/' } } },
    providers: [
      Credentials({
        credentials: { email: {}, password: {} },
        authorize: async (form) => {
          const id = await checkPassword(form?.email ?? '', form?.password ?? '');
          return id ? { id } : null;
        },
      }),
    ],
    callbacks: { jwt: async ({ token, user }) => (user ? { sessionId: await startSession(user.id) } : token) },
  };
  return (await NextAuth(request, context, options)) as Response;
}

export { handle as GET, handle as POST };
