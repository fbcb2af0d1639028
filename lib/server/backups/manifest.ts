import * as z from 'zod';

/** A backup is a zip of this file and, for each table, `NAME.gz`: its rows in PostgreSQL's COPY text format. */
export const MANIFEST = 'manifest.json';

const name = z.string().regex(/^\w+$/);

export const manifestSchema = z.object({
  format: z.literal('shoken-backup-1'),
  createdAt: z.iso.datetime(),
  migrations: z.array(name),
  tables: z.array(z.object({ name, columns: z.array(name) })),
  sequences: z.array(z.object({ name, value: z.string().regex(/^\d+$/) })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export const copyTarget = (table: Manifest['tables'][number]) => `"${table.name}" ("${table.columns.join('", "')}")`;
