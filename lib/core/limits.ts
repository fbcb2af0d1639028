export const LIMITS = {
  documentCharacters: 200_000,
  uploadBytes: 2 ** 30,
  archiveEntries: 500_000,
  archiveBytes: 2 ** 31,
  xmlDepth: 32,
  bankRows: 1_000_000,
} as const;
