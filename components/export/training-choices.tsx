'use client';

import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { SPLITS, TRAINING_FORMATS, type WriteFormat } from '@/lib/formats/catalog';
import type { SplitChoices, WriteChoices } from '@/lib/formats/options';
import { exportMessages as messages } from '@/lib/i18n/export';
import { importMessages } from '@/lib/i18n/import';

export type Training = Pick<WriteChoices, 'tokens' | 'attributes' | 'split'>;

const USUAL_SPLIT: SplitChoices = { train: 80, validation: 10, test: 10, seed: 0, by: 'group' };

/** The options that exports and releases share. It belongs in a form, which checks the numbers. */
export function TrainingChoices({
  formats,
  value,
  onChange,
}: {
  formats: WriteFormat[];
  value: Training;
  onChange: (value: Training) => void;
}) {
  const t = useT();
  const { split } = value;
  const change = (part: Training) => onChange({ ...value, ...part });
  return (
    <>
      {TRAINING_FORMATS.some((format) => formats.includes(format)) && (
        <>
          <Field label={t(messages.tokens)}>
            <Select
              value={value.tokens ?? ''}
              onChange={(event) => change({ tokens: (event.target.value || undefined) as Training['tokens'] })}
            >
              <Options labels={messages.units} />
            </Select>
          </Field>
          <Checkbox
            label={t(messages.attributes)}
            checked={value.attributes ?? false}
            onChange={(event) => change({ attributes: event.target.checked })}
          />
        </>
      )}
      <Checkbox
        label={t(messages.split)}
        checked={Boolean(split)}
        onChange={(event) => change({ split: event.target.checked ? USUAL_SPLIT : undefined })}
      />
      {split && (
        <div className="grid grid-cols-3 gap-2">
          {[...SPLITS, 'seed' as const].map((name) => (
            <Field key={name} label={t(name === 'seed' ? messages.seed : messages.sides[name])}>
              <Input
                required
                type="number"
                min={name === 'train' ? 1 : 0}
                max={1e6}
                defaultValue={split[name]}
                onChange={(event) => change({ split: { ...split, [name]: Number(event.target.value) } })}
              />
            </Field>
          ))}
          <Field label={t(messages.splitBy)} className="col-span-2">
            <Select
              value={split.by}
              onChange={(event) => change({ split: { ...split, by: event.target.value as SplitChoices['by'] } })}
            >
              <option value="group">{t(importMessages.fields.group)}</option>
              <option value="title">{t(importMessages.fields.title)}</option>
            </Select>
          </Field>
          <p className="col-span-3 text-xs text-muted">{t(messages.splitHint)}</p>
        </div>
      )}
    </>
  );
}
