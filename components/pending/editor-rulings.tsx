'use client';

import { useDesk, useSession } from '@/components/editor/context';
import { useProjectId } from '@/components/ui/project';
import { applyTag, toggleConcept } from '@/lib/client/editor/edits';
import { goTo } from '@/lib/client/editor/navigation';
import { sameExtent, type Mark } from '@/lib/core/spans';
import type { Extent } from '@/lib/core/text';
import { RulingsPanel } from './rulings-panel';

/** The addendum's rulings in the editor. A practice document is judged by the guideline alone, and gets none. */
export function EditorRulings() {
  const projectId = useProjectId();
  const { annotationId, practice } = useDesk().connection.opening;
  const session = useSession();
  function apply(extent: Extent, { tag, concepts = [] }: Pick<Mark, 'tag' | 'concepts'>): void {
    session.select(extent.start, extent.end);
    applyTag(session, tag);
    const span = session.spans.find((other) => sameExtent(other, extent) && other.tag === tag);
    if (!span) return;
    session.take(span);
    if (!span.concepts?.length) for (const concept of concepts) toggleConcept(session, concept);
  }
  if (practice) return null;
  return (
    <RulingsPanel
      projectId={projectId}
      annotationId={annotationId}
      at={session.selection ?? session.hand}
      onGoTo={(extent) => goTo(session, extent)}
      onApply={session.readOnly ? undefined : apply}
    />
  );
}
