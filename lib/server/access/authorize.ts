import type { Guideline } from '@/lib/core/guideline';
import type { Project, Role } from '../database/generated/client';
import { deskPool, sql } from '../database/pool';
import { forbidden, notFound } from '../failures';
import { loadGuideline } from '../projects/guidelines';
import { SYSTEM, type Actor } from './actor';

/** Proof that someone may act in a project. Every service asks for one, and queries only within it. */
export interface Scope {
  userId: string;
  role: Role;
  project: Project;
  guideline: Guideline;
}
export interface ExpertScope extends Scope {
  role: 'expert' | 'lead';
}
export interface LeadScope extends Scope {
  role: 'lead';
}
export interface ScopeOf {
  annotator: Scope;
  expert: ExpertScope;
  lead: LeadScope;
}

/** Each role may do all that those before it may. */
export const ROLES = ['annotator', 'expert', 'lead'] as const satisfies Role[];

export const isLead = (scope: Scope): scope is LeadScope => scope.role === 'lead';

/** The one door. Admins act as leads. To an outsider, the project does not exist. */
export async function authorize<R extends Role>(actor: Actor, projectId: number, needed: R): Promise<ScopeOf[R]> {
  if ((actor.token?.projectId ?? projectId) !== projectId) throw notFound();
  const [found] = await sql<Project & { role: Role | null }>(
    deskPool(),
    `SELECT p.*, m.role FROM "Project" p LEFT JOIN "Membership" m ON m."projectId" = p.id AND m."userId" = $2
     WHERE p.id = $1 AND p."deletedAt" IS NULL`,
    [projectId, actor.userId],
  );
  if (!found) throw notFound();
  const { role: given, ...project } = found;
  const role = actor.admin ? 'lead' : given;
  if (!role) throw notFound();
  if (ROLES.indexOf(role) < ROLES.indexOf(needed)) throw forbidden();
  return { userId: actor.userId, role, project, guideline: await loadGuideline(project.guidelineId) } as ScopeOf[R];
}

/** For commands and jobs. A job passes the user who asked for it, so that the audit log names them. */
export function systemScope(projectId: number, userId?: string | null): Promise<LeadScope> {
  return authorize({ ...SYSTEM, userId: userId ?? SYSTEM.userId }, projectId, 'lead');
}
