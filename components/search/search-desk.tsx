'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef, useState, useTransition } from 'react';
import type { Person } from '@/components/people/options';
import { useAction } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { EmptyState } from '@/components/ui/page';
import { PageTurner } from '@/components/ui/page-turner';
import { useProjectId } from '@/components/ui/project';
import { fetchPage, PAGE, undoBatches, type Tally } from '@/lib/client/search';
import { Text } from '@/lib/core/text';
import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { searchMessages as messages } from '@/lib/i18n/search';
import { LONGEST_QUERY } from '@/lib/normalize/query';
import type { BulkEdit } from '@/lib/server/search/bulk-edit';
import type { BulkAction, Cursor, SearchQuery } from '@/lib/server/search/schemas';
import type { Hit, Results } from '@/lib/server/search/search-corpus';
import { BulkPanel } from './bulk-panel';
import { EditHistory } from './edit-history';
import { hitKey, HitList } from './hit-list';
import { QueryForm } from './query-form';

interface Shown extends Results {
  query: SearchQuery;
  /** Where each page after the first began, up to this one. */
  trail: Cursor[];
}

export function SearchDesk({ people, edits }: { people: Person[]; edits: BulkEdit[] }) {
  const t = useT();
  const router = useRouter();
  const projectId = useProjectId();
  const searching = useAction();
  const undoing = useAction();
  const [refreshing, startRefresh] = useTransition();
  const request = useRef<AbortController>(undefined);
  const [shown, setShown] = useState<Shown>();
  const [ticked, setTicked] = useState<ReadonlyMap<string, Hit>>(new Map());
  const [editing, setEditing] = useState<BulkAction['name']>();
  const [news, setNews] = useState<{ lines: Localized[]; editId?: string }>();
  useEffect(() => () => request.current?.abort(), []);

  function load(query: SearchQuery, trail: Cursor[] = []): void {
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    searching.run(() =>
      fetchPage(projectId, { query, from: trail.at(-1) }, signal, (results) =>
        setShown({ ...results, query, trail }),
      ).catch((error: unknown) => {
        if (signal.aborted) return;
        setShown(undefined);
        throw error;
      }),
    );
  }

  function search(query: SearchQuery): void {
    setShown({ query, trail: [], hits: [], next: { documentId: 0, start: 0 } });
    setTicked(new Map());
    setEditing(undefined);
    setNews(undefined);
    load(query);
  }

  function report({ applied, refused }: Tally, message: (count: number) => Localized, editId?: string): void {
    setNews({ lines: [message(applied), ...(refused ? [messages.changedSince(refused)] : [])], editId });
  }

  function refresh(): void {
    setTicked(new Map());
    startRefresh(() => router.refresh());
    if (shown) load(shown.query, shown.trail);
  }

  function undo({ batchIds }: BulkEdit): void {
    undoing.run(async () => {
      try {
        for await (const tally of undoBatches(projectId, batchIds)) report(tally, messages.undone);
      } finally {
        refresh();
      }
    });
  }

  function tick(hits: Hit[], on: boolean): void {
    const now = new Map(ticked);
    for (const hit of hits) {
      if (on) now.set(hitKey(hit), hit);
      else now.delete(hitKey(hit));
    }
    setTicked(now);
  }

  function results({ query, trail, hits, next }: Shown) {
    const filling = Boolean(next) && hits.length < PAGE;
    const [first] = ticked.size ? ticked.values() : hits;
    const pager = (
      <PageTurner
        page={trail.length + 1}
        more={Boolean(next) && !filling}
        onTurn={(page) => load(query, page > trail.length + 1 ? [...trail, next!] : trail.slice(0, -1))}
      />
    );
    const before = trail.length * PAGE;
    return (
      <>
        {hits.length > 0 && (
          <div className="flex flex-wrap items-center gap-2 pl-3">
            <Checkbox
              label={t(messages.tickPage)}
              checked={hits.every((hit) => ticked.has(hitKey(hit)))}
              onChange={(event) => tick(hits, event.target.checked)}
            />
            <span role="status" className="ml-2 flex-1 text-muted tabular-nums">
              {t(messages.range(before + 1, before + hits.length, Boolean(next)))}
            </span>
            {ticked.size > 0 && (
              <Button variant="quiet" onClick={() => setTicked(new Map())}>
                {t(messages.untick)}
              </Button>
            )}
            <span className="font-medium">{t(ticked.size ? messages.onTicked(ticked.size) : messages.onAll)}</span>
            {(['tag', 'link', 'delete'] as const).map((name) => (
              <Button
                key={name}
                aria-pressed={editing === name}
                className="aria-pressed:border-accent aria-pressed:text-accent"
                onClick={() => setEditing(name)}
              >
                {t(messages.actions[name])}
              </Button>
            ))}
          </div>
        )}
        {editing && first && (
          <BulkPanel
            key={editing}
            name={editing}
            query={query}
            ticked={[...ticked.values()]}
            words={new Text(first.excerpt.text).of(first.excerpt.focus).slice(0, LONGEST_QUERY)}
            onClose={() => setEditing(undefined)}
            onApplied={(editId, tally, whole) => {
              report(tally, messages.applied, editId);
              if (whole) setEditing(undefined);
              refresh();
            }}
          />
        )}
        {hits.length > 0 && <HitList hits={hits} ticked={ticked} onTick={tick} />}
        {!hits.length && !filling && <EmptyState title={t(messages.nothing)}>{t(messages.nothingHint)}</EmptyState>}
        {filling && <Notice>{t(messages.searching)}</Notice>}
        {pager}
      </>
    );
  }

  const latest = edits.find(({ id }) => id === news?.editId);
  const busy = undoing.busy || refreshing;
  return (
    <div className="flex flex-col gap-3">
      <QueryForm people={people} onSearch={search} />
      {news && (
        <div className="flex items-center gap-2">
          <div className="min-w-0 flex-1">
            <Notice tone={news.lines.length > 1 ? 'warning' : 'success'}>
              {news.lines.map((line) => t(line)).join(' ')}
            </Notice>
          </div>
          {latest && (
            <Button disabled={busy} onClick={() => undo(latest)}>
              {t(common.undo)}
            </Button>
          )}
        </div>
      )}
      {searching.failure}
      {undoing.failure}
      {shown ? results(shown) : <EmptyState title={t(messages.start)}>{t(messages.startHint)}</EmptyState>}
      <EditHistory edits={edits} busy={busy} onUndo={undo} />
    </div>
  );
}
