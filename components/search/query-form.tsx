'use client';

import { useId, useState } from 'react';
import { useAnswer } from '@/components/ui/use-answer';
import { PeopleOptions, type Person } from '@/components/people/options';
import { Form } from '@/components/ui/action';
import { Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options, TagOptions, ValueOptions } from '@/components/ui/options';
import { useGuideline, useProjectId } from '@/components/ui/project';
import { searchConcepts } from '@/lib/client/concepts';
import { common } from '@/lib/i18n/common';
import { searchMessages as messages } from '@/lib/i18n/search';
import type { SearchQuery } from '@/lib/server/search/schemas';

/** Browsers would otherwise keep what is typed, or send it to a spelling service. */
const PRIVATE = { autoComplete: 'off', spellCheck: false, maxLength: 200 };

export function QueryForm({ people, onSearch }: { people: Person[]; onSearch: (query: SearchQuery) => void }) {
  const t = useT();
  const guideline = useGuideline();
  const projectId = useProjectId();
  const listId = useId();
  const [tag, setTag] = useState('');
  const [concept, setConcept] = useState('');
  const concepts = useAnswer(concept, async () => (concept.trim() ? searchConcepts(projectId, concept) : []), 200);
  const all = <option value="">{t(common.all)}</option>;
  function submit(values: Record<string, unknown>) {
    onSearch(Object.fromEntries(Object.entries(values).filter(([, value]) => value)) as SearchQuery);
    return Promise.resolve();
  }
  return (
    <Form inline submit={t(common.search)} onSubmit={submit}>
      <Field label={t(messages.text)} className="min-w-40 flex-1">
        <Input name="text" autoFocus {...PRIVATE} />
      </Field>
      <Field label={t(messages.place)} className="w-36">
        <Select name="place">
          <Options labels={messages.places} />
        </Select>
      </Field>
      <Field label={t(common.tag)} className="w-36">
        <Select name="tag" value={tag} onChange={(event) => setTag(event.target.value)}>
          {all}
          <TagOptions />
        </Select>
      </Field>
      <Field label={t(messages.value)} className="w-28">
        <Select key={tag} name="value" disabled={Boolean(tag) && !guideline.attributeOf(tag)}>
          {all}
          <ValueOptions tag={tag} />
        </Select>
      </Field>
      <Field label={t(messages.concept)} className="w-36">
        <Input name="concept" list={listId} onChange={(event) => setConcept(event.target.value)} {...PRIVATE} />
      </Field>
      <datalist id={listId}>
        {concepts.previous?.map(({ term, icd10 }) => (
          <option key={`${term} ${icd10}`} value={term} label={icd10} />
        ))}
      </datalist>
      <Field label={t(messages.annotator)} className="w-40">
        <Select name="annotator">
          <option value="">{t(messages.final)}</option>
          <PeopleOptions people={people} />
        </Select>
      </Field>
    </Form>
  );
}
