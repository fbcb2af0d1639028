import { describe, expect, it } from 'vitest';
import { GET } from '@/app/api/projects/[projectId]/guideline/route';
import { lungGuideline } from '@/guidelines/lung-2020';
import type { GuidelineData } from '@/lib/core/guideline-schema';
import { systemScope, type LeadScope } from '@/lib/server/access/authorize';
import { readAnnotation } from '@/lib/server/annotations/read-spans';
import { db } from '@/lib/server/database/client';
import { pool, sql } from '@/lib/server/database/pool';
import { CHUNK } from '@/lib/server/documents/chunks';
import type { Mapping } from '@/lib/server/guideline-upgrade/misfits';
import {
  CHECK_JOB,
  proposeGuideline,
  requestRevert,
  requestUpgrade,
  UPGRADE_JOB,
} from '@/lib/server/guideline-upgrade/propose';
import { readGuidelineState } from '@/lib/server/guideline-upgrade/read-state';
import { upgradeGuideline } from '@/lib/server/guideline-upgrade/upgrade';
import { enqueue } from '@/lib/server/jobs/jobs';
import { addRule, listAddendum } from '@/lib/server/pending/addendum';
import { claimNext } from '@/lib/server/queue/claim-next';
import { call, runJobs } from '../../support/calls';
import { annotateNext, finalOf, makeMember, tagAs } from '../../support/fixtures';
import { importInline } from '../../support/transfer';
import { amendFirst, projectWith, termsOf } from './setting';

const renewed = (lead: LeadScope) => systemScope(lead.project.id, lead.userId);

/** The lung guideline with `A` renamed, `C` and the certainty `general` gone, and a state required on `T-key`. */
function revised(): GuidelineData {
  const data = structuredClone(lungGuideline.data);
  const tag = (name: string) => data.tags.find((other) => other.name === name)!;
  tag('A').name = data.siteTag = 'Site';
  tag('T-key').attribute!.required = true;
  data.tags = data.tags.filter(({ name }) => name !== 'C');
  data.attributes[0]!.values.pop();
  return { ...data, version: '2' };
}

async function propose(lead: LeadScope, data: GuidelineData): Promise<string> {
  const { guidelineId } = await proposeGuideline(lead, 'next.json', Buffer.from(JSON.stringify(data)));
  await runJobs(CHECK_JOB);
  return guidelineId;
}

async function upgrade(lead: LeadScope, data: GuidelineData, mapping: Mapping = {}): Promise<LeadScope> {
  await requestUpgrade(lead, await propose(lead, data), mapping);
  await runJobs(UPGRADE_JOB);
  return renewed(lead);
}

const SOURCES = ['<A>右肺</>の<D general>結節</>は<C>増大</>。', '<T-key>CEA</>と<A>左肺</>。', '<F>淡い</>。'];

describe('a guideline upgrade', () => {
  it('lists what no longer fits, and changes nothing yet', async () => {
    const { lead, finals } = await projectWith(...SOURCES);
    await propose(lead, revised());
    const { proposal } = await readGuidelineState(lead);
    expect(proposal!.misfits).toMatchObject([
      {
        key: 'unknown-tag:A:',
        spans: 2,
        documents: 2,
        target: { tag: 'Site' },
        examples: [{ context: { text: '右肺', after: 'の結節は増大。' } }, {}],
      },
      { key: 'attribute-value:D:general', target: { tag: 'D' } },
      { key: 'unknown-tag:C:', target: { tag: 'P' } },
      { key: 'required-attribute:T-key:' },
    ]);
    expect(proposal!.differences).toContainEqual({ change: 'removed', name: 'certainty="general"' });
    expect(JSON.stringify(await db().job.findMany())).not.toContain('右肺');
    expect(await finals()).toEqual(SOURCES);
  });

  it('by default loses no span: what cannot be converted goes to a queue', async () => {
    const { lead, ids, finals } = await projectWith(...SOURCES);
    await addRule(lead, { text: 'S6', tag: 'A', note: '区域' });
    const after = await upgrade(lead, revised());
    expect(after.guideline.data.version).toBe('2');
    expect(await finals()).toEqual([
      '<Site>右肺</>の<D>結節</>は<P>増大</>。',
      '<T-key>CEA</>と<Site>左肺</>。',
      SOURCES[2],
    ]);
    expect(await finalOf(after, ids[0]!)).toMatchObject({ status: 'pending', spans: [{}, {}, { guess: ['C'] }] });
    expect((await finalOf(after, ids[1]!)).status).toBe('incomplete');
    expect((await listAddendum(after)).entries).toMatchObject([{ tag: 'Site' }]);
    expect(await readGuidelineState(after)).toEqual({ history: [expect.objectContaining({ to: '2', converted: 4 })] });
  });

  it("maps and drops in annotators' work too, and all of it can be taken back", async () => {
    const { lead, ids, finals } = await projectWith(SOURCES[1]!, '右肺の結節は増大。', '縮小。');
    const annotator = await makeMember(lead, 'annotator');
    await annotateNext(annotator, SOURCES[0]!);
    const draft = (await claimNext(annotator))!;
    await tagAs(annotator, draft, '<C>縮小</>。');
    const before = await finals();
    const after = await upgrade(lead, revised(), {
      'unknown-tag:C:': null,
      'attribute-value:D:general': { tag: 'D', value: 'suspicious' },
      'required-attribute:T-key:': { tag: 'T-key', value: 'executed' },
    });
    expect(await finalOf(after, ids[1]!)).toMatchObject({
      status: 'finished',
      xml: '<Site>右肺</>の<D suspicious>結節</>は増大。',
    });
    expect((await readAnnotation(after, draft)).spans).toEqual([]);
    await expect(tagAs(annotator, draft, '<C>縮小</>。')).rejects.toMatchObject({ code: 'guideline-changed' });

    await amendFirst(after, ids[0]!, { attributes: { state: 'negated' } });
    await requestRevert(after);
    await runJobs(UPGRADE_JOB);
    expect((await renewed(lead)).project.guidelineId).toBe(lead.project.guidelineId);
    expect(await finals()).toEqual(before.with(0, '<T-key negated>CEA</>と<A>左肺</>。'));
    expect((await readAnnotation(lead, draft)).spans).toMatchObject([{ tag: 'C' }]);
  });

  it('converts a span that was saved after the search had passed it', async () => {
    const { lead, ids } = await projectWith('<F>増大</>。', ...Array<string>(CHUNK).fill('所見なし。'));
    const ends = { fromId: lead.project.guidelineId, toId: await propose(lead, revised()), mapping: {} };
    await db().annotation.updateMany({ where: { projectId: lead.project.id }, data: { updatedAt: new Date(0) } });
    await upgradeGuideline(lead, ends, async (done) => {
      if (done === CHUNK) await amendFirst(lead, ids[0]!, { tag: 'C' });
    });
    expect((await finalOf(lead, ids[0]!)).xml).toBe('<P>増大</>。');
  });

  it('changes nothing when it is stopped', async () => {
    const { lead, finals } = await projectWith(...SOURCES);
    const ends = { fromId: lead.project.guidelineId, toId: await propose(lead, revised()), mapping: {} };
    const stop = (done: number) => (done ? Promise.reject(new Error('stop')) : Promise.resolve());
    await expect(upgradeGuideline(lead, ends, stop)).rejects.toThrow('stop');
    expect([await finals(), (await renewed(lead)).project.guidelineId]).toEqual([SOURCES, ends.fromId]);
  });

  it('keeps the queue when the Pending tag is renamed', async () => {
    const { lead, ids } = await projectWith('<P>GGN</>あり。');
    await amendFirst(lead, ids[0]!, { question: '病変ですか' });
    const data = structuredClone(lungGuideline.data);
    Object.assign(data.tags.at(-1)!, { name: 'Ask', bratName: 'Ask' });
    const after = await upgrade(lead, { ...data, pendingTag: 'Ask' });
    expect(await termsOf(after)).toEqual(['GGN 1']);
    expect((await finalOf(after, ids[0]!)).spans).toMatchObject([{ tag: 'Ask', question: '病変ですか' }]);
  });

  it('refuses an import that ends while spans are being converted', async () => {
    const { lead } = await projectWith('<A>肺</>');
    const plan = { fromId: lead.project.guidelineId, toId: await propose(lead, revised()), mapping: {} };
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    let late: Promise<unknown> | undefined;
    await upgradeGuideline(lead, plan, async (done) => {
      if (!done || late) return;
      late = importInline(lead, { late: '<A>肝</>' }).catch((error: unknown) => error);
      await expect.poll(() => sql(pool(), waiting), { timeout: 20_000 }).toHaveLength(1);
    });
    expect(await late).toMatchObject({ code: 'guideline-changed' });
    expect(await db().span.count({ where: { projectId: lead.project.id, tag: 'A' } })).toBe(0);
  });

  it('refuses bad files, bad mappings, unproposed versions and a busy project', async () => {
    const { lead } = await projectWith();
    const send = (content: string) => proposeGuideline(lead, 'next.json', Buffer.from(content));
    await expect(send(await (await call(GET, { as: lead })).text())).rejects.toMatchObject({ code: 'unchanged' });
    await expect(send('{\n"name": "a",\n}')).rejects.toThrow('next.json:3:');
    await expect(send(JSON.stringify({ ...revised(), pendingTag: 'Gone' }))).rejects.toThrow(
      '"Gone" is not among the tags',
    );
    await expect(send(JSON.stringify({ ...revised(), version: '\0' }))).rejects.toThrow('control character');
    const id = await propose(lead, revised());
    await expect(requestUpgrade(lead, id, { x: { tag: 'D', value: 'general' } })).rejects.toMatchObject({
      code: 'bad-mapping',
    });
    await expect(requestUpgrade((await projectWith()).lead, id, {})).rejects.toMatchObject({ code: 'no-proposal' });
    await expect(requestRevert(lead)).rejects.toMatchObject({ code: 'no-upgrade' });
    await enqueue(lead, 'housekeeping', {}, { delaySeconds: 600 });
    await expect(requestUpgrade(lead, id, {})).rejects.toMatchObject({ code: 'busy' });
  });
});
