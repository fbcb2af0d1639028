'use client';

import { useState } from 'react';
import { Button, Kbd } from '@/components/ui/button';
import { Failure } from '@/components/ui/failure';
import { Checkbox } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useProjectId } from '@/components/ui/project';
import { conceptApi, fetchCandidates } from '@/lib/client/concepts';
import type { Concept } from '@/lib/core/spans';
import { common } from '@/lib/i18n/common';
import { conceptMessages as messages } from '@/lib/i18n/concepts';
import type { Occurrence, OccurrencePage, Place, UnlinkedGroup } from '@/lib/server/concepts/unlinked';
import { ConceptPicker, type ConceptChoice } from './concept-picker';
import { bySite, OccurrenceList } from './occurrence-list';
import { useAnswer } from '@/components/ui/use-answer';

export interface GroupChoice {
  occurrences: Occurrence[];
  /** Every occurrence after this place is included too. */
  rest?: Place;
  concepts: Concept[];
}

interface Props {
  group: UnlinkedGroup;
  busy: boolean;
  onLink: (choice: GroupChoice) => void;
  onSkip: () => void;
}

/** The occurrences, and those to tick at first: the sites that get the same first candidate as the commonest site. */
async function readGroup(projectId: number, key: string): Promise<OccurrencePage & { alike: Occurrence[] }> {
  const page = await conceptApi<OccurrencePage>(projectId, 'occurrences', { key });
  const sites = bySite(page.occurrences);
  const found = await fetchCandidates(
    projectId,
    sites.map(({ members }) => members[0]!.query),
    1,
  );
  const alike = sites.filter((_, at) => found[at]![0]?.term === found[0]![0]?.term);
  return { ...page, alike: alike.flatMap(({ members }) => members) };
}

/** One group's sentences, beside the choice of their concepts. */
export function GroupDecision({ group, busy, onLink, onSkip }: Props) {
  const t = useT();
  const projectId = useProjectId();
  const page = useAnswer(group.key, () => readGroup(projectId, group.key));
  const { occurrences = [], alike = [], next } = page.answer ?? {};
  const [changed, setTicked] = useState<Occurrence[]>();
  const [withRest, setWithRest] = useState(false);
  const [choice, setChoice] = useState<ConceptChoice>({});
  const ticked = changed ?? alike;
  const unseen = Math.max(1, group.count - occurrences.length);
  const count = ticked.length + (withRest ? unseen : 0);
  const ready = !busy && count > 0 && (!!choice.concepts || !!choice.noneFits);
  const link = () => {
    if (ready) onLink({ occurrences: ticked, rest: withRest ? next : undefined, concepts: choice.concepts ?? [] });
  };

  return (
    <div className="grid min-w-0 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_21rem]">
      <Card title={group.text}>
        <Failure {...page} />
        {!page.answer && !page.error && <p className="text-muted">{t(common.working)}</p>}
        {next && (
          <Checkbox
            label={t(messages.rest(unseen))}
            checked={withRest}
            onChange={(event) => setWithRest(event.target.checked)}
          />
        )}
        <OccurrenceList occurrences={occurrences} ticked={ticked} onTick={setTicked} />
      </Card>
      {page.answer && (
        <Card className="order-first xl:sticky xl:top-14 xl:order-none xl:max-h-[calc(100dvh-4.5rem)] xl:overflow-y-auto">
          <div className="flex gap-2">
            <Button variant="primary" className="flex-1" disabled={!ready} onClick={link}>
              {t(busy ? common.working : messages.link(count))} <Kbd>Enter</Kbd>
            </Button>
            <Button onClick={onSkip}>
              {t(messages.skip)} <Kbd>J</Kbd>
            </Button>
          </div>
          <ConceptPicker
            projectId={projectId}
            query={bySite(ticked)[0]?.members[0]?.query ?? { text: group.text }}
            value={choice}
            onChange={setChoice}
            onConfirm={link}
            autoFocus
          />
        </Card>
      )}
    </div>
  );
}
