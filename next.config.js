/** @type {(phase: string) => import('next').NextConfig} */
export default (phase) => ({
  // In production, lib/server/serving/api.ts serves each `route.ts`. Next fails on a list of one extension.
  pageExtensions: phase === 'phase-development-server' ? ['tsx', 'ts'] : ['tsx', 'jsx'],
  experimental: { preloadEntriesOnStart: false },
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
});
