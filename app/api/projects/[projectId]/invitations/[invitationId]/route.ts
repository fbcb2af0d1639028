import * as z from 'zod';
import { route } from '@/lib/server/http/route';
import { revokeInvitation } from '@/lib/server/people/invitations';

export const DELETE = route({
  summary: 'Revoke an invitation',
  access: 'lead',
  params: z.object({ invitationId: z.uuid() }),
  handler: ({ scope, params }) => revokeInvitation(scope, params.invitationId),
});
