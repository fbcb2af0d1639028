import { createContext, use, useLayoutEffect, useSyncExternalStore } from 'react';
import type { Connection } from '@/lib/client/editor/connection';
import type { Command } from '@/lib/client/editor/keys';
import { perform } from '@/lib/client/editor/perform';
import type { EditorSession } from '@/lib/client/editor/session';
import { isShokenError } from '@/lib/core/errors';
import { newId } from '@/lib/core/spans';
import type { Localized } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';

/** Keys and buttons both `run` commands. A part of the screen takes those that are its own with `useCommand`. */
export class Desk {
  readonly handlers = new Map<Command['name'], (command: Command) => void>();
  readonly key = newId();
  focusText = () => {};

  constructor(readonly connection: Connection) {}

  /** False if nothing came of it, so that the browser may have the key. */
  run(command: Command): boolean {
    const handler = this.handlers.get(command.name);
    handler?.(command);
    return handler !== undefined || perform(this.connection.session, command);
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = (): Desk => use(DeskContext)!;

/** The session. The component renders again whenever it changes. */
export function useSession(): EditorSession {
  const { session } = useDesk().connection;
  useSyncExternalStore(
    session.subscribe,
    () => session.version,
    () => session.version,
  );
  return session;
}

export function useCommand<N extends Command['name']>(
  name: N,
  handler: (command: Command & { name: N }) => void,
): void {
  const { handlers } = useDesk();
  useLayoutEffect(() => {
    handlers.set(name, handler as (command: Command) => void);
    return () => void handlers.delete(name);
  });
}

export const explain = (error: unknown): Localized =>
  isShokenError(error) ? error.localized : serverMessages.unexpected;
