import clsx from 'clsx';
import dynamic from 'next/dynamic';
import { memo, useEffect, useMemo, useRef } from 'react';
import { TagHelp } from '@/components/manual/tag-help';
import { RulingsPanel } from '@/components/pending/rulings-panel';
import { useAnswer } from '@/components/ui/use-answer';
import { useT } from '@/components/ui/locale';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { api } from '@/lib/client/api';
import { applyRuling } from '@/lib/client/editor/edits';
import { goTo } from '@/lib/client/editor/navigation';
import { editorMessages } from '@/lib/i18n/editor';
import { useDesk, useSession } from './context';
import { BasicKeys } from './key-list';
import { SpanList } from './span-list';

export type SideTab = keyof typeof editorMessages.tabs;
const XML_QUIET_MS = 250;

const FeedbackPanel = dynamic(() =>
  import('@/components/review/feedback-panel').then((module) => module.FeedbackPanel),
);

const Guide = memo(function Guide({ tag, value }: { tag?: string; value?: string }) {
  const guideline = useGuideline();
  return <div className="p-3">{tag ? <TagHelp {...{ guideline, tag, value }} /> : <BasicKeys />}</div>;
});

/** The saved spans, from the writer that makes the export. */
function XmlPreview() {
  const t = useT();
  const { path } = useDesk().connection;
  const { revision } = useSession().queue;
  const { previous, error } = useAnswer(`${revision}`, () => api<{ xml: string }>('GET', `${path}/xml`), XML_QUIET_MS);
  const lines = useMemo(() => previous?.xml.split('\n') ?? [], [previous]);
  if (error) return <p className="p-3 text-danger">{t(error)}</p>;
  return <XmlLines lines={lines} />;
}

const XmlLines = memo(function XmlLines({ lines }: { lines: string[] }) {
  return (
    <div className="p-3 font-mono text-xs leading-5 break-words whitespace-pre-wrap">
      {lines.map((line, index) => (
        <div key={index} className="min-h-5 [contain-intrinsic-size:auto_2.5rem] [content-visibility:auto]">
          {line}
        </div>
      ))}
    </div>
  );
});

export function SideTabs({ tab, onTab, peeked }: { tab: SideTab; onTab: (tab: SideTab) => void; peeked?: string }) {
  const t = useT();
  const projectId = useProjectId();
  const { opening } = useDesk().connection;
  const session = useSession();
  const { hand, guideline } = session;
  const tabs = (Object.keys(editorMessages.tabs) as SideTab[]).filter(
    (name) => name !== 'feedback' || opening.feedback,
  );
  const tag = peeked ?? hand?.tag;
  const panel = useRef<HTMLElement>(null);
  const scrolled = useRef(false);
  const topic = tab === 'guide' ? tag : tab;
  // Setting the scroll position forces a layout, so it is done only where it is needed.
  useEffect(() => void (scrolled.current && panel.current!.scrollTo(0, 0)), [topic]);
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="flex shrink-0 gap-4 border-b px-3 text-[13px]">
        {tabs.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === tab}
            className={clsx(
              '-mb-px border-b-2 py-1.5',
              name === tab ? 'border-accent font-medium' : 'border-transparent text-muted hover:text-ink',
            )}
            onClick={() => onTab(name)}
          >
            {t(editorMessages.tabs[name])}
          </button>
        ))}
      </div>
      <section
        ref={panel}
        aria-label={t(editorMessages.tabs[tab])}
        tabIndex={0}
        onScroll={({ currentTarget }) => (scrolled.current = currentTarget.scrollTop > 0)}
        className="min-h-0 flex-1 overflow-y-auto -outline-offset-2"
      >
        {!opening.practice && (
          <div hidden={tab !== 'guide'} className="border-b p-3 text-[13px] empty:hidden">
            <RulingsPanel
              projectId={projectId}
              annotationId={opening.annotationId}
              at={session.selection ?? hand}
              onGoTo={(extent) => goTo(session, extent)}
              onApply={(extent, ruling) => applyRuling(session, extent, ruling)}
            />
          </div>
        )}
        {tab === 'guide' && <Guide tag={tag} value={hand && !peeked ? guideline.valueOf(hand) : undefined} />}
        {tab === 'feedback' && (
          <div className="p-2">
            <FeedbackPanel
              projectId={projectId}
              annotationId={opening.annotationId}
              onGoTo={(extent) => goTo(session, extent)}
            />
          </div>
        )}
        {tab === 'spans' && <SpanList />}
        {tab === 'xml' && <XmlPreview key={opening.annotationId} />}
      </section>
    </div>
  );
}
