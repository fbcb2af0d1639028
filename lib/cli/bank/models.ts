import { InvalidArgumentError, type Command } from 'commander';
import { listAsker, type AskList } from '@/lib/normalize/paper/chat';
import { cached } from '@/lib/normalize/paper/embedding-cache';
import { loadEncoder } from '@/lib/normalize/paper/encoder';
import { downloadEncoder, ENCODER_MODEL } from '@/lib/normalize/paper/encoder-download';
import type { Embed } from '@/lib/normalize/paper/vectors';
import { encoderFolder } from '@/lib/server/banks/encoder-folder';

export interface ModelFlags {
  endpoint?: string;
  model?: string;
}

/** Writes a line to standard error at most every two seconds. */
export function progressLine(label: string): (done: number, total: number) => void {
  let shown = Date.now();
  return (done, total) => {
    if (Date.now() - shown < 2000) return;
    shown = Date.now();
    console.error(`${label}: ${done} of ${total}`);
  };
}

export const CACHE_OPTION = ['--cache <file>', 'keep embeddings in this file for later runs'] as const;

export async function openEncoder(file?: string): Promise<Embed> {
  return cached((await loadEncoder(encoderFolder())).embed, { file, onProgress: progressLine('Embedding') });
}

function readEndpoint(value: string): string {
  const url = URL.parse(value);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new InvalidArgumentError(
      'Write a plain URL such as http://localhost:11434/v1. A key goes in SHOKEN_LLM_KEY.',
    );
  }
  return value;
}

export function addModelOptions(command: Command): Command {
  return command
    .option('--endpoint <url>', 'an OpenAI-compatible API; its key, if any, goes in SHOKEN_LLM_KEY', readEndpoint)
    .option('--model <name>', 'the language model at that endpoint');
}

/** Nothing is sent anywhere unless both options name it. */
export function askerOf(command: Command): AskList {
  const { endpoint: url, model } = command.opts<ModelFlags>();
  if (!url || !model) command.error('error: a language model needs both --endpoint and --model');
  return listAsker({ url, model, key: process.env.SHOKEN_LLM_KEY });
}

export function defineEncoder(bank: Command): void {
  bank
    .command('encoder')
    .description(`download ${ENCODER_MODEL} (480 MB), check it, and print its folder`)
    .action(async () => {
      const folder = encoderFolder();
      await downloadEncoder(folder, (name) => console.error(`Downloading ${name}`));
      await (await loadEncoder(folder)).close();
      console.log(folder);
    });
}
