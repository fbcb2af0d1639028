import { RECORD_UNITS } from './reader';

export interface Row {
  /** Where the row starts: the line of a text file, or the row of a sheet. */
  line: number;
  cells: string[];
}

/** How many rows the delimiter and the header are found from. */
export const SAMPLE_ROWS = 30;
/** As many as Excel has. */
export const MOST_COLUMNS = 16_384;
/** The most source that one row may take. */
export const ROW_UNITS = RECORD_UNITS / 8;

export const filledCells = ({ cells }: Row): number => cells.reduce((count, cell) => count + (cell.trim() ? 1 : 0), 0);
