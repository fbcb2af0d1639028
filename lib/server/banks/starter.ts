import { bankStatistics } from '@/lib/normalize/paper/statistics';
import { loadStarterBank } from '@/lib/normalize/starter';
import { searchKeys } from './search-keys';

function read() {
  const bank = loadStarterBank();
  return { ...bank, statistics: bankStatistics(bank.rows), keys: searchKeys(bank.rows) };
}

let starter: ReturnType<typeof read> | undefined;

/** The starter bank, with what a stored bank keeps in the database. */
export const starterBank = () => (starter ??= read());
