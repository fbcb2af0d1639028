import { ZodError } from 'zod';
import { isShokenError, ShokenError } from '@/lib/core/errors';
import { serverMessages } from '@/lib/i18n/server';
import { clusterDiskIsFull } from './data-folder';
import { log } from './log';

export const notFound = () => new ShokenError('not-found', serverMessages.notFound, 404);
export const forbidden = () => new ShokenError('forbidden', serverMessages.forbidden, 403);

interface DatabaseFailure {
  code?: unknown;
  message?: string;
  cause?: { originalCode?: string };
  meta?: { driverAdapterError?: DatabaseFailure };
}

/** PostgreSQL's SQLSTATE, whether the error came through pg or Prisma; otherwise Node's or Prisma's own code. */
export function errorCode(error: unknown): string {
  const { code, cause, meta } = (error ?? {}) as DatabaseFailure;
  return (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? (typeof code === 'string' ? code : '');
}

/** pg gives no code when the connection drops or cannot be had in time, and Prisma passes only its message on. */
const DROPPED =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|Can't reach database server|Server has closed the connection/;

/** A full disk or a lost database: a failure that passes, and that says nothing about the request. */
export function explainOutage(error: unknown): ShokenError | undefined {
  const code = errorCode(error);
  const lost =
    /^(?:08|53300|57P0|ECONN|EPIPE|P100|P1017)/.test(code) ||
    DROPPED.test((error as DatabaseFailure | null)?.message ?? '');
  if (code === '53100' || code === 'ENOSPC' || (lost && clusterDiskIsFull()))
    return new ShokenError('disk-full', serverMessages.diskFull, 507);
  return lost ? new ShokenError('database-unavailable', serverMessages.databaseDown, 503) : undefined;
}

/** What a user is told about any error. One that nobody foresaw is logged. */
export function explainFailure(error: unknown): ShokenError {
  if (isShokenError(error)) return error;
  if (error instanceof ZodError) {
    const causes = error.issues
      .slice(0, 5)
      .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
    return new ShokenError('invalid-request', serverMessages.invalid(causes.join('; ')), 400);
  }
  const code = errorCode(error);
  if (code === 'P2025') return notFound();
  if (code === '22021' || code === '22P05') return new ShokenError('invalid-request', serverMessages.nul, 400);
  log.error({ err: error }, 'failure');
  return explainOutage(error) ?? new ShokenError('unexpected', serverMessages.unexpected, 500);
}
