import { createContext, use, useLayoutEffect, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { afterPaint } from '@/lib/client/editor/after-paint';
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
  /** Settles once the server has answered for the document before this one. */
  lastSubmit?: Promise<void>;

  /** The version of the session that the panels show. */
  shown = 0;

  readonly #panels = new Set<() => void>();
  #due = false;

  constructor(readonly connection: Connection) {
    connection.session.subscribe(() => {
      if (!this.#due) void afterPaint().then(() => this.#catchUp());
      this.#due = true;
    });
  }

  /** The panels hear of a change once the text has been painted, so that the highlight never waits for them. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#panels.add(listener);
    return () => this.#panels.delete(listener);
  };

  #catchUp(): void {
    if (!this.#due) return;
    this.#due = false;
    this.shown = this.connection.session.version;
    for (const listener of this.#panels) listener();
  }

  /** False if nothing came of it, so that the browser may have the key. */
  run(command: Command): boolean {
    // A panel's command acts on what the panel shows.
    if (this.#due) flushSync(() => this.#catchUp());
    const handler = this.handlers.get(command.name);
    handler?.(command);
    return handler !== undefined || perform(this.connection.session, command);
  }
}

export const DeskContext = createContext<Desk | undefined>(undefined);
export const useDesk = (): Desk => use(DeskContext)!;

/** The session. The component renders again a frame after each change. */
export function useSession(): EditorSession {
  const desk = useDesk();
  const shown = () => desk.shown;
  useSyncExternalStore(desk.subscribe, shown, shown);
  return desk.connection.session;
}

/** One fact about the session, which is never behind. The component renders again only when that fact changes. */
export function useFact<T extends string | number | boolean>(read: (session: EditorSession) => T): T {
  const { session } = useDesk().connection;
  const fact = () => read(session);
  return useSyncExternalStore(session.subscribe, fact, fact);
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
