/** Whoever makes a request. */
export interface Actor {
  userId: string;
  name: string;
  admin: boolean;
  sessionId?: string;
  /** An API token narrows what its user may do. */
  token?: { projectId: number | null; readOnly: boolean };
}

/** The command line and the worker. They can read the database itself, so they are refused nothing. */
export const SYSTEM: Actor = { userId: '00000000-0000-0000-0000-000000000000', name: 'Shoken', admin: true };
