import type { Command } from 'commander';
import type { WriteFormat } from '@/lib/formats/catalog';
import type { WriteSummary } from '@/lib/formats/writer';
import { leftOutMessages } from '@/lib/i18n/export';
import { withDatabase } from '@/lib/server/database/open';
import { openExport } from '@/lib/server/exports/open-export';
import type { LeftOut } from '@/lib/server/exports/schemas';
import { requireMember, requireProject } from '@/lib/server/projects/find-by-name';
import { addWriteOptions, writeChoicesOf, writeFiles } from '../file-options';

interface Options {
  project: string;
  to: WriteFormat;
  all?: boolean;
  annotator?: string;
  candidates?: boolean;
}

function describe(leftOut: LeftOut): string {
  const counts = (Object.entries(leftOut) as [keyof LeftOut, number][]).filter(([, count]) => count);
  const reasons = counts.map(([reason, count]) => `${leftOutMessages[reason].en} ${count}`);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return `Left out: ${total}${total ? ` (${reasons.join(', ')})` : ''}.${leftOut.unfinished ? ' --all adds the unfinished.' : ''}`;
}

export function define(command: Command): void {
  addWriteOptions(command.requiredOption('--project <name>', 'the project'))
    .option('--all', 'unfinished documents too, each with its final or else its latest annotation')
    .option('--annotator <email>', "this member's own work, in place of the final annotations")
    .option('--candidates', 'add unconfirmed concept candidates to xml or jsonl')
    .action(async ({ project: name, to: format, all, annotator, candidates }: Options) => {
      if (candidates && format !== 'xml' && format !== 'jsonl')
        command.error('error: only xml and jsonl carry --candidates');
      const choices = writeChoicesOf(command);
      await withDatabase(async () => {
        const scope = await requireProject(name);
        const annotatorId = annotator && (await requireMember(scope, annotator));
        const opened = await openExport(scope, { ...choices, all, annotatorId, candidates });
        let summary: WriteSummary | undefined;
        try {
          const { guideline, project } = scope;
          summary = await writeFiles(opened.read(), command, {
            guideline,
            name: project.name,
            candidates,
            firstCopies: opened.firstCopies,
          });
        } finally {
          await opened.close(summary);
        }
        console.error(describe(opened.leftOut));
      });
    });
}
