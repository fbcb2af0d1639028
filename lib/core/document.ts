import type { Mark } from './spans';

/** A document outside the database: what readers give, writers take and the tagger learns from. */
export interface TaggedDocument<M extends Mark = Mark> {
  /** The user's id. */
  id: string;
  title?: string;
  kind?: string;
  /** The patient or case. */
  group?: string;
  metadata?: Record<string, unknown>;
  text: string;
  /** In order of position. */
  spans: M[];
}
