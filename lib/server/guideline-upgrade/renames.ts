import type { Scope } from '../access/authorize';
import { pool, sql } from '../database/pool';

/** Gives a function from a tag of any of the project's earlier guidelines to what upgrades made of it. */
export async function currentTags({ project, guideline }: Scope): Promise<(tag: string) => string> {
  const upgrades = await sql<{ renames: Record<string, string> }>(
    pool(),
    'SELECT renames FROM "GuidelineUpgrade" WHERE "projectId" = $1 ORDER BY "createdAt"',
    [project.id],
  );
  const steps = upgrades.map(({ renames }) => new Map(Object.entries(renames)));
  return (tag) => (guideline.tag(tag) ? tag : steps.reduce((name, renames) => renames.get(name) ?? name, tag));
}
