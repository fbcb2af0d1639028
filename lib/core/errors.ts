import type { Localized } from '@/lib/i18n/locale';

/** A failure that the user can act on. `code` is a stable name for programs; `status` is its HTTP status. */
export class ShokenError extends Error {
  override name = 'ShokenError';

  constructor(
    readonly code: string,
    readonly localized: Localized,
    readonly status = 400,
    readonly details?: unknown,
  ) {
    super(localized.en);
  }
}

/** By name, since the web build holds one copy of the class for pages and another for routes. */
export function isShokenError(error: unknown): error is ShokenError {
  return error instanceof Error && error.name === 'ShokenError';
}
