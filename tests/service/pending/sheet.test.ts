import { describe, expect, it } from 'vitest';
import { GET, POST } from '@/app/api/projects/[projectId]/pending/sheet/route';
import { bytesSource } from '@/lib/formats/source';
import { writeCsv, writeXlsx } from '@/lib/formats/spreadsheet';
import { tableCells } from '@/lib/formats/table';
import type { LeadScope } from '@/lib/server/access/authorize';
import { db } from '@/lib/server/database/client';
import type { Answers } from '@/lib/server/pending/import-answers';
import { call } from '../../support/calls';
import { finalOf } from '../../support/fixtures';
import { projectWith, termsOf, undo } from './setting';

const SOURCES = ['<P>GGN</>を認める。', '<P>GGN</>は認めない。', '<P>=1/2</>と<P>PR</>と<P>本日</>。'];
const COLUMNS = { answer: 5, value: 6, concept: 7, code: 8, note: 9, id: 10 };

async function download(lead: LeadScope, query: Record<string, string> = {}): Promise<string[][]> {
  const bytes = new Uint8Array(await (await call(GET, { as: lead, query })).arrayBuffer());
  const rows: string[][] = [];
  for await (const cells of tableCells(bytesSource(`sheet.${query.format ?? 'xlsx'}`, bytes))) rows.push(cells);
  return rows;
}

function fill(row: string[], cells: Partial<Record<keyof typeof COLUMNS, string>>): string[] {
  return Object.entries(cells).reduce(
    (filled, [name, cell]) => filled.with(COLUMNS[name as keyof typeof COLUMNS], cell),
    row,
  );
}

async function upload(lead: LeadScope, content: string | Uint8Array, apply = true) {
  const body = new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);
  const response = await call(POST, { as: lead, body, query: { name: 'answers', apply: String(apply) } });
  return (await response.json()) as Answers & { error?: { code: string } };
}

const utf16 = (rows: string[][]) =>
  Buffer.from(`\ufeff${rows.map((row) => row.map((cell) => `"${cell}"`).join('\t')).join('\r\n')}`, 'utf16le');

describe("the doctor's sheet", () => {
  it.each([
    ['xlsx', 'ja', (rows: string[][]) => writeXlsx(rows)],
    ['csv', 'en', (rows: string[][]) => writeCsv(rows)],
    ['csv', 'ja', utf16],
  ])(
    'comes back from %s in %s with a title, moved rows and columns, and loose spelling',
    async (format, locale, save) => {
      const { lead, ids, finals } = await projectWith(...SOURCES);
      const [head, ggn, half, pr, today] = (await download(lead, { format, locale })) as [
        string[],
        string[],
        string[],
        string[],
        string[],
      ];
      expect(ggn.slice(0, 3)).toEqual(['GGN', '2', '《GGN》を認める。\n《GGN》は認めない。']);
      expect(half[0]).toBe('=1/2');
      const answered = [
        fill(today, { answer: ' not an entity ' }),
        fill(half, { answer: 'Ｔ－ｖａｌ（検査値）' }).with(0, '1月2日'),
        fill(ggn, { concept: '肺癌', note: '結節のこと' }),
        pr,
      ];
      const file = await save([['回答です'], ...[head, ...answered].map((row) => ['memo', ...row.toReversed()])]);
      expect(await upload(lead, file, false)).toMatchObject({
        answers: [{ outcome: 'remove' }, { tag: 'T-val' }, { tag: 'D', occurrences: 2 }],
        problems: [],
      });
      expect(await finals()).toEqual(SOURCES);

      const { ruled } = await upload(lead, file);
      expect(await finals()).toEqual([
        '<D positive>GGN</>を認める。',
        '<D negative>GGN</>は認めない。',
        '<T-val>=1/2</>と<P>PR</>と本日。',
      ]);
      expect((await finalOf(lead, ids[0]!)).spans[0]!.concepts).toMatchObject([
        { term: '肺癌', icd10: expect.stringMatching(/^C34/) as string },
      ]);
      expect((await upload(lead, file)).problems).toHaveLength(3);
      await undo(lead, ruled!.batchId);
      expect(await finals()).toEqual(SOURCES);
    },
  );

  it('takes an answer for each occurrence, and leaves out flagged documents', async () => {
    const { lead, ids, finals } = await projectWith(...SOURCES);
    await db().document.update({ where: { id: ids[2] }, data: { flagged: true } });
    const [head, ...rows] = await download(lead, { rows: 'occurrences' });
    expect(rows).toHaveLength(2);
    await upload(
      lead,
      writeCsv([head!, fill(rows[0]!, { answer: 'd', value: '疑い' }), fill(rows[1]!, { answer: '特徴・尺度' })]),
    );
    expect((await finals()).slice(0, 2)).toEqual(['<D suspicious>GGN</>を認める。', '<F>GGN</>は認めない。']);
  });

  it('reads Shift_JIS without the id column', async () => {
    const { lead } = await projectWith(...SOURCES);
    const file = Buffer.from('97708cea2c89f1939a0d0a967b93fa2c91ce8fdb8a4f0d0a', 'hex');
    expect(await upload(lead, file)).toMatchObject({ answers: [{ text: '本日', outcome: 'remove' }] });
  });

  it('guesses at no doubtful row, and names each', async () => {
    const [{ lead }, other] = [await projectWith(...SOURCES), await projectWith(...SOURCES)];
    const [head, ggn, half, pr, today] = (await download(lead)) as [string[], string[], string[], string[], string[]];
    const rows = [
      fill(ggn, { answer: 'D?' }),
      fill(ggn, { answer: 'A', concept: '肺癌' }),
      fill(ggn, { answer: 'D', value: 'executed' }),
      fill(ggn, { note: '分かりません' }),
      fill(half, { answer: 'F', id: ggn[COLUMNS.id] }),
      fill((await download(other.lead))[1]!, { answer: 'D' }),
      fill(pr, { answer: 'C' }),
      fill(pr, { answer: 'T-key' }),
      fill(today, { answer: '保留のまま' }),
      fill(today, { answer: 'P' }),
    ];
    const { problems, ruled } = await upload(lead, writeCsv([head, ...rows]));
    expect(problems).toHaveLength(8);
    expect(ruled).toMatchObject({ applied: 1, refused: [] });
    expect(await termsOf(lead)).toEqual(['GGN 2', '=1/2 1', 'PR 1']);
  });

  it.each(['', 'a,b\n1,2\n', 'PK\u0003\u0004broken'])('refuses the file %j', async (content) => {
    const { lead } = await projectWith();
    expect((await upload(lead, content)).error?.code).toMatch(/^bad-/);
  });
});
