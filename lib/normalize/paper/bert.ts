import * as z from 'zod';
import { OnnxGraph } from './onnx';
import type { Safetensors } from './safetensors';

export const bertConfigSchema = z.object({
  model_type: z.literal('bert'),
  hidden_act: z.literal('gelu'),
  hidden_size: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  layer_norm_eps: z.number(),
});

/**
 * BERT's layers as an ONNX model, made from the publisher's own weights so that no converted copy has to be trusted.
 * `tokens` has a row of summed embeddings for each token, and `mask` is added to the attention between each two.
 * The vocabulary, four fifths of the weights, stays on disk.
 */
export function bertModel(config: z.infer<typeof bertConfigSchema>, weights: Safetensors): Uint8Array {
  const graph = new OnnxGraph();
  const node = graph.node.bind(graph);
  const weight = (name: string) => {
    const { values, shape } = weights.read(name);
    return graph.constant(values, shape);
  };
  const scalar = (value: number) => graph.constant(Float32Array.of(value), []);
  const reshape = (x: string, shape: number[]) =>
    node('Reshape', [x, graph.constant(BigInt64Array.from(shape, BigInt))]);
  const dense = (x: string, name: string) =>
    node('Add', [node('MatMul', [x, node('Transpose', [weight(`${name}.weight`)])]), weight(`${name}.bias`)]);
  const norm = (x: string, name: string) =>
    node('LayerNormalization', [x, weight(`${name}.LayerNorm.weight`), weight(`${name}.LayerNorm.bias`)], {
      epsilon: config.layer_norm_eps,
    });
  const residual = (x: string, update: string, name: string) =>
    norm(node('Add', [dense(update, `${name}.dense`), x]), name);
  const gelu = (x: string) => {
    const twice = node('Add', [node('Erf', [node('Div', [x, scalar(Math.SQRT2)])]), scalar(1)]);
    return node('Mul', [node('Mul', [x, twice]), scalar(0.5)]);
  };

  const headSize = config.hidden_size / config.num_attention_heads;
  const mask = graph.input('mask');
  const attention = (x: string, name: string) => {
    const heads = (role: string, perm: number[]) =>
      node('Transpose', [reshape(dense(x, `${name}.${role}`), [-1, config.num_attention_heads, headSize])], { perm });
    const products = node('MatMul', [heads('query', [1, 0, 2]), heads('key', [1, 2, 0])]);
    const shares = node('Softmax', [node('Add', [node('Div', [products, scalar(Math.sqrt(headSize))]), mask])]);
    const mixed = node('MatMul', [shares, heads('value', [1, 0, 2])]);
    return reshape(node('Transpose', [mixed], { perm: [1, 0, 2] }), [-1, config.hidden_size]);
  };

  let x = norm(graph.input('tokens'), 'embeddings');
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    x = residual(x, attention(x, `${layer}.attention.self`), `${layer}.attention.output`);
    x = residual(x, gelu(dense(x, `${layer}.intermediate.dense`)), `${layer}.output`);
  }
  return graph.model(x);
}
