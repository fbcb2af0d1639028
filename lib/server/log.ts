import { pino } from 'pino';

/** An error's message may quote a query's values, so only its name, code and stack frames are logged. */
function withoutText(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack
    ?.replace(error.message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    frames: frames?.map((line) => line.trim()),
  };
}

/** JSON lines on standard error. Never give it a document's words. */
export const log = pino(
  {
    level: process.env.SHOKEN_LOG ?? 'info',
    serializers: process.env.NODE_ENV === 'development' ? {} : { err: withoutText },
  },
  process.stderr,
);
