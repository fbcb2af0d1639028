import * as z from 'zod';
import { ROLES } from '@/lib/server/access/authorize';
import { route } from '@/lib/server/http/route';
import { changeRole, removeMember } from '@/lib/server/people/members';

const params = z.object({ userId: z.uuid().toLowerCase() });

export const PATCH = route({
  summary: 'Change a member’s role',
  access: 'lead',
  params,
  body: z.object({ role: z.enum(ROLES) }),
  handler: ({ scope, params, body }) => changeRole(scope, params.userId, body.role),
});

export const DELETE = route({
  summary: 'Remove a member, passing their unfinished work to a successor or to the queue',
  access: 'lead',
  params,
  body: z.object({ successorId: z.uuid().optional() }),
  response: z.object({ handedOver: z.int(), queued: z.int() }),
  handler: ({ scope, params, body }) => removeMember(scope, params.userId, body.successorId),
});
