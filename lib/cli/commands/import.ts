import { Option, type Command } from 'commander';
import { inputFiles } from '@/lib/formats/inputs';
import { SYSTEM } from '@/lib/server/access/actor';
import { withDatabase } from '@/lib/server/database/open';
import { importFiles } from '@/lib/server/imports/import-files';
import { IMPORT_ROLES, type ImportChoices } from '@/lib/server/imports/schemas';
import { createProject, projectNameSchema } from '@/lib/server/projects/create-project';
import { findProject, requireMember, requireProject } from '@/lib/server/projects/find-by-name';
import { addReadOptions, readOptionsOf, warn } from '../file-options';

interface Options extends Pick<ImportChoices, 'finishEmpty'> {
  project: string;
  as?: ImportChoices['as'];
  annotator?: string;
}

export function define(command: Command): void {
  addReadOptions(command.argument('<path...>', 'files, folders or zips'))
    .requiredOption('--project <name>', 'the project, which is created if it is new')
    .addOption(new Option('--as <role>', 'what the spans become (default: final)').choices(IMPORT_ROLES))
    .option('--annotator <email>', "take the spans as this member's submitted work")
    .option('--finish-empty', 'take a document without spans as done, and do not queue it')
    .action(async (paths: string[], { project: name, annotator, finishEmpty, ...flags }: Options) => {
      const as = flags.as ?? (annotator ? 'annotator' : 'final');
      if ((as === 'annotator') !== Boolean(annotator))
        command.error('error: --annotator goes with --as annotator, and only with that');
      if (!projectNameSchema.safeParse(name).success)
        command.error('error: --project takes a name of 1 to 100 characters');
      // A wrong path fails here, before a project is made for it.
      inputFiles(paths);
      await withDatabase(async () => {
        const scope =
          annotator || as === 'suggestions'
            ? await requireProject(name)
            : ((await findProject(name)) ?? (await createProject(SYSTEM, name)));
        const annotatorId = annotator && (await requireMember(scope, annotator));
        const onProgress = (read: number) => void (process.stderr.isTTY && process.stderr.write(`Read: ${read}\r`));
        const { added, annotated, unchanged, leftOut, spans } = await importFiles(
          scope,
          paths,
          { ...readOptionsOf(flags), as, annotatorId, finishEmpty },
          { onNotice: warn, onProgress },
        );
        console.log(
          `New documents: ${added}. Given spans: ${annotated}. Unchanged: ${unchanged}. Left out: ${leftOut}. Spans: ${spans}.`,
        );
      });
    });
}
