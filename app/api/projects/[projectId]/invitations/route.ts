import * as z from 'zod';
import { typedText } from '@/lib/core/span-schema';
import { ROLES } from '@/lib/server/access/authorize';
import { invite } from '@/lib/server/access/links';
import { route } from '@/lib/server/http/route';
import { listInvitations } from '@/lib/server/people/invitations';

export const GET = route({
  summary: 'List the invitations that are still open',
  access: 'lead',
  handler: async ({ scope }) => ({ invitations: await listInvitations(scope) }),
});

export const POST = route({
  summary: 'Make an invitation link that works once',
  access: 'lead',
  body: z.object({ role: z.enum(ROLES).default('annotator'), label: typedText(100).trim().optional() }),
  response: z.object({ path: z.string() }),
  handler: async ({ scope, body }) => ({ path: await invite(scope, body.role, body.label || undefined) }),
});
