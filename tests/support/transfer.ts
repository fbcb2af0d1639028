import { bytesSource } from '@/lib/formats/source';
import { Text } from '@/lib/core/text';
import type { LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import { openExport } from '@/lib/server/exports/open-export';
import type { Selection } from '@/lib/server/exports/schemas';
import { importFiles } from '@/lib/server/imports/import-files';
import type { ImportChoices } from '@/lib/server/imports/schemas';
import { inline, showInline } from './inline';

/** A JSONL file of as many documents, each with one span and about `length` characters. */
export function longJsonl(count: number, length: number): string {
  const spans = [{ start: 0, end: 2, tag: 'A' }];
  const row = (n: number) => ({ id: `n${n}`, text: `右肺${'所見。'.repeat(length / 3)}${n}`, spans });
  return Array.from({ length: count }, (_, n) => `${JSON.stringify(row(n))}\n`).join('');
}

export const importJsonl = (lead: LeadScope, content: string, choices?: Partial<ImportChoices>) =>
  importFiles(lead, [bytesSource('in.jsonl', content)], { as: 'final', ...choices });

/** A JSONL file of documents written as inline XML, by id. */
export function jsonlOf(documents: Record<string, string>): string {
  const rows = Object.entries(documents).map(([id, source]) => {
    const { text, spans } = inline(source);
    return `${JSON.stringify({ id, text: text.value, spans })}\n`;
  });
  return rows.join('');
}

export const importInline = (lead: LeadScope, documents: Record<string, string>, choices?: Partial<ImportChoices>) =>
  importJsonl(lead, jsonlOf(documents), choices);

/** What an export holds, as inline XML by id, and what it leaves out. */
export async function exportInline(lead: LeadScope, selection: Selection = {}) {
  const opened = await openExport(lead, { format: 'jsonl', ...selection });
  const documents: Record<string, string> = {};
  for await (const { id, text, spans } of opened.read()) documents[id] = showInline(new Text(text), spans);
  await opened.close();
  return { documents, leftOut: opened.leftOut };
}

export const documentNamed = ({ project }: LeadScope, externalId: string) =>
  db().document.findUniqueOrThrow({ where: { projectId_externalId: { projectId: project.id, externalId } } });
