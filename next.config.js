/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  // `npm run lint` checks the types.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  serverExternalPackages: [
    '@huggingface/tokenizers',
    'lindera-wasm-nodejs-ipadic',
    'onnxruntime-web',
    'pg-copy-streams',
    'pino',
  ],
};
