import { Command, CommanderError } from 'commander';
import { isShokenError } from '@/lib/core/errors';
import manifest from '@/package.json';

/** Each is a file in `commands/`, loaded only when it is named. */
const COMMANDS = {
  serve: 'start the workbench',
  check: 'report every broken rule in files',
  convert: 'convert files to another format',
  suggest: 'tag texts automatically',
  normalize: 'suggest concepts for each line of standard input',
  score: 'compare two taggings of the same documents',
  import: 'add files to a project',
  export: "write a project's corpus",
  bank: 'add, list, remove, build and evaluate concept banks',
  user: 'list users, and recover an account',
  backup: 'write the whole installation to a file',
  restore: 'read a backup into an installation',
  worker: 'run background jobs only',
};

interface CommandModule {
  /** Adds the command's arguments, options and action. */
  define: (command: Command) => void;
}

const program = new Command('shoken').description(manifest.description).version(manifest.version).exitOverride();
const named = process.argv[2] === 'help' ? process.argv[3] : process.argv[2];
for (const [name, summary] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(summary);
  if (name === named) ((await import(`./commands/${name}.ts`)) as CommandModule).define(command);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (isShokenError(error) || (error instanceof Error && 'syscall' in error)) {
    console.error(`shoken: ${error.message}`);
    process.exitCode = 1;
  } else throw error;
}
