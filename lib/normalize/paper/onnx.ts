/** Writes an ONNX model. The numbers are the field numbers of `onnx.proto`. */

type Field = [number: number, value: number | string | Uint8Array];

function varint(value: number): Uint8Array {
  const bytes: number[] = [];
  for (; value > 127; value >>>= 7) bytes.push((value & 127) | 128);
  return Uint8Array.of(...bytes, value);
}

/** A protobuf message of whole numbers that are not negative, text and bytes. */
function message(fields: Field[]): Buffer {
  return Buffer.concat(
    fields.flatMap(([number, value]) => {
      if (typeof value === 'number') return [varint(number * 8), varint(value)];
      const bytes = typeof value === 'string' ? Buffer.from(value) : value;
      return [varint(number * 8 + 2), varint(bytes.length), bytes];
    }),
  );
}

const repeated = (number: number, values: readonly Field[1][]) => values.map((value): Field => [number, value]);
const bytesOf = (array: Float32Array | BigInt64Array) =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

const FLOAT = 1;
const INT64 = 7;
const IR_VERSION = 8;
const OPSET = 17;

/** A list of whole numbers, or one float. */
type Attribute = readonly number[] | number;

function attribute([name, value]: [string, Attribute]): Buffer {
  if (typeof value !== 'number') return message([[1, name], ...repeated(8, value), [20, 7]]);
  const float = [varint(2 * 8 + 5), bytesOf(Float32Array.of(value))];
  return Buffer.concat([message([[1, name]]), ...float, message([[20, 1]])]);
}

const floatValue = (name: string) =>
  message([
    [1, name],
    [2, message([[1, message([[1, FLOAT]])]])],
  ]);

/** Each method adds a value to the graph and returns its name. */
export class OnnxGraph {
  readonly #fields: Field[] = [[2, 'graph']];

  input(name: string): string {
    this.#fields.push([11, floatValue(name)]);
    return name;
  }

  constant(values: Float32Array | BigInt64Array, shape: readonly number[] = [values.length]): string {
    const name = `v${this.#fields.length}`;
    const type = values instanceof Float32Array ? FLOAT : INT64;
    this.#fields.push([5, message([...repeated(1, shape), [2, type], [8, name], [9, bytesOf(values)]])]);
    return name;
  }

  node(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = `v${this.#fields.length}`;
    const settings = repeated(5, Object.entries(attributes).map(attribute));
    this.#fields.push([1, message([...repeated(1, inputs), [2, name], [4, operator], ...settings])]);
    return name;
  }

  /** The bytes of a model with one output. */
  model(output: string): Uint8Array {
    return message([
      [1, IR_VERSION],
      [7, message([...this.#fields, [12, floatValue(output)]])],
      [8, message([[2, OPSET]])],
    ]);
  }
}
