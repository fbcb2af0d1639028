import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ShokenError } from '@/lib/core/errors';
import { paperMessages as messages } from '@/lib/i18n/paper';
import { bertConfigSchema, bertModel } from './bert';
import { ENCODER_FILES } from './encoder-download';
import { Safetensors } from './safetensors';
import { unit, type Embed } from './vectors';

export interface Encoder {
  embed: Embed;
  close(): Promise<void>;
}

/** The model's own limit, and also how many tokens of short texts share one run. */
const MOST_TOKENS = 128;
/** Enough characters for `MOST_TOKENS`. It bounds the tokenizer's time. */
const MOST_CHARACTERS = 4000;

const hasEncoder = (folder: string) => Object.keys(ENCODER_FILES).every((file) => existsSync(join(folder, file)));

/** Both packages are optional, and no bundler may follow these imports. */
function loadRuntime() {
  return Promise.all([
    import(/* webpackIgnore: true */ 'onnxruntime-web'),
    import(/* webpackIgnore: true */ '@huggingface/tokenizers'),
  ]).catch(() => {
    throw new ShokenError('no-encoder-runtime', messages.noRuntime);
  });
}

/** Consecutive texts, in groups of at most `MOST_TOKENS` tokens. */
function* packed(texts: readonly string[], tokenize: (text: string) => number[]): Generator<number[][]> {
  let group: number[][] = [];
  for (const text of texts) {
    const ids = tokenize(text);
    if (group.flat().length + ids.length > MOST_TOKENS) {
      yield group;
      group = [];
    }
    group.push(ids);
  }
  if (group.length > 0) yield group;
}

/** The sentence encoder in `folder`: BERT, then the mean of its tokens. It computes on the calling thread. */
export async function loadEncoder(folder: string): Promise<Encoder> {
  if (!hasEncoder(folder)) throw new ShokenError('no-encoder', messages.noEncoder(folder));
  const [ort, { Tokenizer }] = await loadRuntime();
  const json = (file: string) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as object;
  const open = async () => {
    const config = bertConfigSchema.parse(json('config.json'));
    const tokenizer = new Tokenizer(json('tokenizer.json'), {});
    const weights = new Safetensors(join(folder, 'model.safetensors'));
    const table = (name: string) => weights.rows(`embeddings.${name}_embeddings.weight`);
    ort.env.wasm.numThreads = 1;
    const session = await ort.InferenceSession.create(bertModel(config, weights));
    const tables = { word: table('word'), position: table('position'), type: table('token_type')(0) };
    return { width: config.hidden_size, tokenizer, weights, session, ...tables };
  };
  const { width, tokenizer, weights, session, word, position, type } = await open().catch((error: Error) => {
    throw new ShokenError('bad-encoder', messages.badEncoder(folder, error.message));
  });

  const tokenize = (text: string) => {
    const { ids } = tokenizer.encode(text.trim().slice(0, MOST_CHARACTERS));
    return ids.length > MOST_TOKENS ? [...ids.slice(0, MOST_TOKENS - 1), ids.at(-1)!] : ids;
  };

  /** The texts lie end to end, and the mask keeps each from seeing the others. */
  const run = async (group: number[][]) => {
    const count = group.flat().length;
    const tokens = new Float32Array(count * width);
    const mask = new Float32Array(count * count).fill(-1e9);
    let start = 0;
    const starts = group.map((ids) => (start += ids.length) - ids.length);
    group.forEach((ids, text) => {
      const first = starts[text]!;
      ids.forEach((id, place) => {
        const row = first + place;
        const placed = position(place);
        tokens.set(
          word(id).map((value, at) => value + type[at]! + placed[at]!),
          row * width,
        );
        mask.fill(0, row * count + first, row * count + first + ids.length);
      });
    });
    const outputs = await session.run({
      tokens: new ort.Tensor(tokens, [count, width]),
      mask: new ort.Tensor(mask, [count, count]),
    });
    const states = Object.values(outputs)[0]!.data as Float32Array;
    return group.map((ids, text) => {
      const sum = new Float32Array(width);
      for (let at = 0; at < ids.length * width; at++) sum[at % width]! += states[starts[text]! * width + at]!;
      return unit(sum);
    });
  };

  return {
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const group of packed(texts, tokenize)) vectors.push(...(await run(group)));
      return vectors;
    },
    async close() {
      await session.release();
      weights.close();
    },
  };
}
