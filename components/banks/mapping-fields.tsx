'use client';

import { Checkbox, Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { bankMessages } from '@/lib/i18n/banks';
import type { ColumnMapping, Layout } from '@/lib/normalize/column-mapping';
import type { BankPreview } from '@/lib/normalize/read-bank';

const messages = bankMessages.upload;

type Role = keyof typeof messages.columns;
const ROLES: Record<Layout, Role[]> = {
  pairs: ['phrase', 'term', 'icd10', 'score', 'persona'],
  list: ['phrase', 'labels', 'term', 'icd10', 'persona'],
  wide: ['phrase', 'term', 'icd10', 'persona'],
};

const between = (a: number, b: number) => Array.from({ length: Math.abs(b - a) + 1 }, (_, at) => Math.min(a, b) + at);

/** Says which column of an uploaded table holds what. */
export function MappingFields({
  preview,
  onChange,
}: {
  preview: BankPreview;
  onChange: (mapping: ColumnMapping) => void;
}) {
  const t = useT();
  const { mapping, layout, table } = preview;
  const last = Math.max(...table.map((cells) => cells.length)) - 1;
  const change = (changes: Partial<ColumnMapping>) => onChange({ ...mapping, ...changes });
  const lay = (chosen: Layout) =>
    change({
      labels: chosen === 'list' ? last : undefined,
      termColumns: chosen === 'wide' ? between(Math.min(mapping.phrase + 1, last), last) : undefined,
      header: chosen === 'wide' || mapping.header,
    });
  const column = (label: string, value: number | undefined, required: boolean, choose: (column?: number) => void) => (
    <Field key={label} label={label}>
      <Select value={value ?? ''} onChange={({ target }) => choose(target.value ? Number(target.value) : undefined)}>
        {!required && <option value="">{t(messages.none)}</option>}
        {between(0, last).map((index) => (
          <option key={index} value={index}>{`${index + 1}: ${table[0]?.[index]?.slice(0, 30) ?? ''}`}</option>
        ))}
      </Select>
    </Field>
  );
  const [from = 0, to = 0] = [mapping.termColumns?.[0], mapping.termColumns?.at(-1)];
  return (
    <>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-4">
        <Field label={t(messages.layout)}>
          <Select value={layout} onChange={({ target }) => lay(target.value as Layout)}>
            <Options labels={messages.layouts} />
          </Select>
        </Field>
        {ROLES[layout].map((role) =>
          column(t(messages.columns[role]), mapping[role], role === 'phrase' || role === 'labels', (index) =>
            change({ [role]: index }),
          ),
        )}
        {layout === 'wide' && [
          column(t(messages.firstTerm), from, true, (index) => change({ termColumns: between(index!, to) })),
          column(t(messages.lastTerm), to, true, (index) => change({ termColumns: between(from, index!) })),
        ]}
      </div>
      <Checkbox
        label={t(messages.header)}
        checked={mapping.header}
        disabled={layout === 'wide'}
        onChange={({ target }) => change({ header: target.checked })}
      />
    </>
  );
}
