import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { download, hasDigest } from './download';

export const ENCODER_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';
const REVISION = 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42';

/** Each file's SHA-256 at that revision. */
export const ENCODER_FILES = {
  'config.json': '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
  'tokenizer.json': '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
  'model.safetensors': 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
};

/** Fetches from the model hub, or from the mirror in `HF_ENDPOINT`, each file that `folder` lacks or holds damaged. */
export async function downloadEncoder(folder: string, onFile?: (name: string) => void): Promise<void> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  await mkdir(folder, { recursive: true });
  for (const [name, digest] of Object.entries(ENCODER_FILES)) {
    const path = join(folder, name);
    if (existsSync(path) && (await hasDigest(path, digest))) continue;
    onFile?.(name);
    await download({ url: `${hub}/${ENCODER_MODEL}/resolve/${REVISION}/${name}`, digest, mostBytes: 2 ** 29 }, path);
  }
}
