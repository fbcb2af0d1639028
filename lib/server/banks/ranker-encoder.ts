import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '@/lib/normalize/paper/embedding-cache';
import { loadEncoder } from '@/lib/normalize/paper/encoder';
import type { Ranker } from '@/lib/normalize/ranker';
import { dataFolder } from '../data-folder';
import { encoderFolder } from './encoder-folder';

/** Gives `ranker` the installed encoder. The vectors of the banks' phrases are kept in the data folder, and no others. */
export async function addEncoder(ranker: Ranker): Promise<void> {
  const { embed } = await loadEncoder(encoderFolder());
  const { size, mtimeMs } = statSync(join(encoderFolder(), 'model.safetensors'));
  const folder = join(dataFolder(), 'encoder-vectors');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Another model's vectors would be meaningless, so each model has a file of its own.
  await ranker.useEncoder(embed, cached(embed, { file: join(folder, `${size}-${Math.trunc(mtimeMs)}.bin`) }));
}
