'use client';

import { useState } from 'react';
import { ConceptPicker, type ConceptChoice } from '@/components/concepts/concept-picker';
import { useAction } from '@/components/ui/action';
import { Button } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { TagOptions, ValueOptions } from '@/components/ui/options';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { allHits, applyPlan, inParts, planBulk, type Plan, type Tally } from '@/lib/client/search';
import { newId } from '@/lib/core/spans';
import { common } from '@/lib/i18n/common';
import type { Localized } from '@/lib/i18n/locale';
import { searchMessages as messages } from '@/lib/i18n/search';
import type { BulkAction, SearchQuery } from '@/lib/server/search/schemas';
import type { Hit } from '@/lib/server/search/search-corpus';
import { hitKey } from './hit-list';

import { PlanView } from './plan-view';
import { useSteps } from './use-steps';

interface Props {
  name: BulkAction['name'];
  query: SearchQuery;
  /** None means all results. */
  ticked: Hit[];
  /** The words for which concepts are proposed. */
  words: string;
  /** Called once anything may have changed. `whole` is false if the edit was stopped or failed midway. */
  onApplied: (editId: string, tally: Tally, whole: boolean) => void;
  onClose: () => void;
}

/** Sets up a bulk edit, previews it, and applies just what was previewed. */
export function BulkPanel({ name, query, ticked, words, onApplied, onClose }: Props) {
  const t = useT();
  const guideline = useGuideline();
  const projectId = useProjectId();
  const { run, busy, failure } = useAction();
  const { follow, stop } = useSteps();
  const [label, setLabel] = useState<{ tag: string; value?: string }>({ tag: query.tag ?? guideline.tags[0]!.name });
  const [choice, setChoice] = useState<ConceptChoice>({});
  const [progress, setProgress] = useState<Localized>();
  const [previewed, setPreviewed] = useState<{ of: string; plan?: Plan }>();

  const action: BulkAction =
    name === 'tag' ? { name, ...label } : name === 'link' ? { name, concepts: choice.concepts ?? [] } : { name };
  const ready = name !== 'link' || Boolean(choice.concepts ?? choice.noneFits);
  const asked = JSON.stringify([action, ready, ticked.map(hitKey)]);
  const plan = previewed?.of === asked ? previewed.plan : undefined;

  async function preview(): Promise<void> {
    setProgress(messages.checked(0));
    const parts = ticked.length ? inParts(ticked) : allHits(projectId, query);
    const steps = planBulk(projectId, action, parts);
    setPreviewed({ of: asked, plan: await follow(steps, ({ checked }) => setProgress(messages.checked(checked))) });
  }

  async function apply(approved: Plan): Promise<void> {
    const editId = newId();
    let tally: Tally = { applied: 0, refused: 0 };
    setProgress(messages.changedSoFar(0));
    setPreviewed(undefined);
    try {
      await follow(applyPlan(projectId, editId, approved), (sum) =>
        setProgress(messages.changedSoFar((tally = sum).applied)),
      );
    } finally {
      onApplied(editId, tally, tally.applied + tally.refused === approved.targets.length);
    }
  }

  return (
    <section
      aria-label={t(messages.bulk)}
      className="flex flex-col gap-3 rounded-lg border border-accent/40 bg-surface p-4"
    >
      {name === 'link' && (
        <ConceptPicker projectId={projectId} query={{ text: words }} value={choice} onChange={setChoice} autoFocus />
      )}
      <div className="flex flex-wrap items-end gap-3">
        {name === 'tag' && (
          <>
            <Field label={t(messages.newTag)}>
              <Select autoFocus value={label.tag} onChange={(event) => setLabel({ tag: event.target.value })}>
                <TagOptions />
              </Select>
            </Field>
            <Field label={t(messages.newValue)}>
              <Select
                value={label.value ?? ''}
                disabled={!guideline.attributeOf(label.tag)}
                onChange={(event) => setLabel({ ...label, value: event.target.value || undefined })}
              >
                <option value="">{t(messages.ownValue)}</option>
                <ValueOptions tag={label.tag} />
              </Select>
            </Field>
          </>
        )}
        <Button variant={plan ? 'secondary' : 'primary'} disabled={busy || !ready} onClick={() => run(preview)}>
          {t(messages.preview)}
        </Button>
        {plan && (
          <Button
            variant={name === 'delete' ? 'danger' : 'primary'}
            disabled={busy || !plan.targets.length}
            onClick={() => run(() => apply(plan))}
          >
            {t(messages.apply(plan.targets.length))}
          </Button>
        )}
        <Button variant="quiet" onClick={busy ? stop : onClose}>
          {t(busy ? messages.stop : common.cancel)}
        </Button>
        {busy && progress && <span className="leading-8 text-muted">{t(progress)}</span>}
      </div>
      {failure}
      {plan && <PlanView plan={plan} />}
    </section>
  );
}
