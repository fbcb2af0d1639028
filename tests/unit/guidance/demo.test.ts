import { expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { advise } from '@/lib/core/advice';
import { Text } from '@/lib/core/text';
import { readDocuments } from '@/lib/formats/read';

test('the demo documents need no repair, draw no advice and show every tag', async () => {
  const tags = new Set<string>();
  const counts = { tagged: 0, untagged: 0 };
  for await (const { document, notices, violations } of readDocuments(['guidelines/lung-2020/demo.xml'], {
    guideline: lungGuideline,
  })) {
    expect([...notices, ...violations, ...advise(lungGuideline, new Text(document.text), document.spans)]).toEqual([]);
    expect(document).toMatchObject({ group: expect.any(String) as string, metadata: { source: 'model-written' } });
    expect(['medical record', 'radiology report']).toContain(document.kind);
    for (const { tag } of document.spans) tags.add(tag);
    counts[document.spans.length ? 'tagged' : 'untagged']++;
  }
  expect(counts).toEqual({ tagged: 20, untagged: 10 });
  expect(tags).toEqual(new Set(lungGuideline.tags.map(({ name }) => name)));
});
