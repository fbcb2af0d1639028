import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import * as z from 'zod';

const tensorSchema = z.object({
  dtype: z.literal('F32'),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

/** The 32-bit float tensors of a `.safetensors` file, read from disk on demand. */
export class Safetensors {
  readonly #file: number;
  readonly #header: Record<string, unknown>;
  readonly #start: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    const length = Number(this.#bytes(0, 8).readBigUInt64LE());
    this.#header = JSON.parse(this.#bytes(8, length).toString()) as Record<string, unknown>;
    this.#start = 8 + length;
  }

  read(name: string): { shape: number[]; values: Float32Array } {
    const { shape, data_offsets: offsets } = this.#describe(name);
    return { shape, values: this.#floats(offsets[0], offsets[1] - offsets[0]) };
  }

  /** Reads one row of a matrix at a time, so that a large one need never be in memory. */
  rows(name: string): (row: number) => Float32Array {
    const { shape, data_offsets: offsets } = this.#describe(name);
    const width = shape[1]! * Float32Array.BYTES_PER_ELEMENT;
    return (row) => this.#floats(offsets[0] + row * width, width);
  }

  close(): void {
    closeSync(this.#file);
  }

  #describe(name: string) {
    const { data } = tensorSchema.safeParse(this.#header[name]);
    if (!data) throw new Error(`no 32-bit tensor ${name}`);
    return data;
  }

  #floats(offset: number, length: number): Float32Array {
    return new Float32Array(this.#bytes(this.#start + offset, length).buffer);
  }

  #bytes(position: number, length: number): Buffer {
    if (position + length > fstatSync(this.#file).size) throw new Error('the weights end early');
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, position);
    return bytes;
  }
}
