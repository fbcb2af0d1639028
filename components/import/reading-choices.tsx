'use client';

import { PeopleOptions, type Person } from '@/components/people/options';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Options } from '@/components/ui/options';
import { READ_FORMATS } from '@/lib/formats/catalog';
import { formatMessages } from '@/lib/i18n/formats-export';
import { importMessages as messages } from '@/lib/i18n/import';
import type { Localized } from '@/lib/i18n/locale';
import type { ImportPreview } from '@/lib/server/imports/preview-import';
import type { ImportChoices } from '@/lib/server/imports/schemas';

export interface ChoiceProps {
  choices: ImportChoices;
  onChange: (change: Partial<ImportChoices>) => void;
}

const ENCODINGS = ['UTF-8', 'Shift_JIS', 'EUC-JP', 'ISO-2022-JP', 'UTF-16LE', 'UTF-16BE', 'Windows-1252'];

/** How the files are read, and what their tags become. Each question shows only for files that raise it. */
export function ReadingChoices({
  choices,
  onChange,
  preview,
  people,
}: ChoiceProps & { preview?: ImportPreview; people: Person[] }) {
  const t = useT();
  const files = preview?.files ?? [];
  const formats = [...new Set(files.map(({ format }) => format))];
  const encodings = [...new Set(files.flatMap(({ encoding }) => encoding ?? []))];
  const optional = (name: 'from' | 'encoding' | 'offsets' | 'layer', names: Record<string, Localized>, found = '') => (
    <Select value={choices[name] ?? ''} onChange={(event) => onChange({ [name]: event.target.value || undefined })}>
      <option value="">{t(messages.automatic(choices[name] ? '' : found))}</option>
      <Options labels={names} />
    </Select>
  );
  return (
    <>
      <Field label={t(messages.as)} hint={t(messages.roleHints[choices.as])}>
        <Select
          value={choices.as}
          onChange={({ target }) => {
            const as = target.value as ImportChoices['as'];
            onChange({ as, annotatorId: as === 'annotator' ? people[0]?.userId : undefined });
          }}
        >
          {Object.entries(messages.roles).map(([role, label]) => (
            <option key={role} value={role} disabled={role === 'annotator' && !people.length}>
              {t(label)}
            </option>
          ))}
        </Select>
      </Field>
      {choices.as === 'annotator' && (
        <Field label={t(messages.annotator)}>
          <Select value={choices.annotatorId} onChange={(event) => onChange({ annotatorId: event.target.value })}>
            <PeopleOptions people={people} />
          </Select>
        </Field>
      )}
      <Field label={t(messages.format)}>
        {optional(
          'from',
          Object.fromEntries(READ_FORMATS.map((format) => [format, formatMessages[format]])),
          formats.map((format) => t(formatMessages[format])).join(', '),
        )}
      </Field>
      <Field
        label={t(messages.encoding)}
        hint={files.some(({ assumed }) => assumed) && <span className="text-warning">{t(messages.assumed)}</span>}
      >
        {optional(
          'encoding',
          Object.fromEntries(ENCODINGS.map((name) => [name.toLowerCase(), { ja: name, en: name }])),
          encodings.join(', '),
        )}
      </Field>
      {(choices.offsets || preview?.error?.code === 'offset-unit' || formats.includes('doccano')) && (
        <Field label={t(messages.offsets)}>{optional('offsets', messages.units)}</Field>
      )}
      {(choices.layer || formats.includes('label-studio')) && (
        <Field label={t(messages.layer)}>{optional('layer', messages.layers)}</Field>
      )}
      {(preview?.error || formats.includes('text') || formats.includes('table')) && (
        <Checkbox
          label={t(messages.inlineTags)}
          checked={choices.inlineTags ?? true}
          onChange={(event) => onChange({ inlineTags: event.target.checked })}
        />
      )}
      {(choices.as === 'final' || choices.as === 'annotator') && (
        <Checkbox
          label={t(messages.finishEmpty)}
          checked={choices.finishEmpty ?? false}
          onChange={(event) => onChange({ finishEmpty: event.target.checked })}
        />
      )}
    </>
  );
}
