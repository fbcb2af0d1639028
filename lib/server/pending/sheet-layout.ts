// What the sheet for a doctor looks like, for both its writer and its reader.
import { createHash } from 'node:crypto';
import { placeKey, type Place } from '@/lib/core/rulings';
import type { Scope } from '../access/authorize';

/** The most rows that a sheet is written with. The most frequent terms come first. */
export const MOST_ROWS = 5000;

/** Row ids start with a letter, so that no spreadsheet takes them for a number or a date. */
export const occurrenceRowId = (place: Place): string => `Q-${placeKey(place)}`;

export const termRowId = ({ project }: Scope, term: string): string =>
  `T-${createHash('sha256').update(`${project.id} ${term}`).digest('hex').slice(0, 12).toUpperCase()}`;
