import { deserialize, serialize } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Guideline } from '@/lib/core/guideline';
import { Gazetteer } from './gazetteer';
import { IntMap } from './int-map';
import { SemiCrf, type StoredCrf } from './semi-crf';
import { Tagger } from './tagger';
import { ValueClassifier } from './values';
import type { StoredWeights } from './weights';

/** A stored model is only good for the same format. Raise the number with any change to features or the lexicon. */
export const MODEL_FORMAT = `1 node ${parseInt(process.versions.node)}`;

interface StoredModel {
  gazetteer: Int32Array;
  memory: Int32Array;
  crf: StoredCrf;
  values: StoredWeights[];
}

export function packModel({ gazetteer, memory, crf, values }: Tagger): Uint8Array<ArrayBuffer> {
  const stored: StoredModel = {
    gazetteer: gazetteer.table.slots,
    memory: memory.slots,
    crf: crf.store(),
    values: values.store(),
  };
  return gzipSync(serialize(stored), { level: 1 });
}

/** `guideline` must be the one that the model was trained under. */
export function unpackModel(guideline: Guideline, bytes: Uint8Array): Tagger {
  const { gazetteer, memory, crf, values } = deserialize(gunzipSync(bytes)) as StoredModel;
  return new Tagger(
    guideline,
    new Gazetteer(new IntMap(gazetteer)),
    new IntMap(memory),
    SemiCrf.restore(crf),
    new ValueClassifier(guideline, values),
  );
}
