'use client';

import clsx from 'clsx';
import { labelOf } from '@/components/editor/labels';
import { Field, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { Card } from '@/components/ui/page';
import { useGuideline } from '@/components/ui/project';
import { Table } from '@/components/ui/table';
import { foldedLabels, readLabel } from '@/lib/formats/labels';
import type { TableReport } from '@/lib/formats/reader';
import { importMessages as messages } from '@/lib/i18n/import';
import type { ChoiceProps } from './reading-choices';

const SHOWN_ROWS = 4;
type Role = keyof typeof messages.fields;

export function ColumnMapping({ table, choices, onChange }: ChoiceProps & { table: TableReport }) {
  const t = useT();
  const columns = { ...table.columns, ...choices.columns };
  const roleOf = (column: number) => Object.entries(messages.fields).find(([role]) => columns[role as Role] === column);
  return (
    <Card title={t(messages.columns)} hint={t(messages.columnsHint)}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(7rem,1fr))] gap-3">
        {table.sheets && table.sheets.length > 1 && (
          <Field label={t(messages.sheet)}>
            <Select
              value={choices.sheet ?? table.sheets[0]}
              onChange={(event) => onChange({ sheet: event.target.value, columns: undefined })}
            >
              {table.sheets.map((sheet) => (
                <option key={sheet}>{sheet}</option>
              ))}
            </Select>
          </Field>
        )}
        <Field label={t(messages.header)}>
          <Select value={columns.header} onChange={(event) => onChange({ columns: { header: +event.target.value } })}>
            <option value={0}>{t(messages.none)}</option>
            {table.rows.map(({ line }) => (
              <option key={line}>{line}</option>
            ))}
          </Select>
        </Field>
        {Object.entries(messages.fields).map(([role, label]) => (
          <Field key={role} label={t(label)}>
            <Select
              value={columns[role as Role] ?? ''}
              onChange={(event) => onChange({ columns: { ...choices.columns, [role]: +event.target.value || null } })}
            >
              <option value="" disabled={role === 'text'}>
                {t(messages.none)}
              </option>
              {table.names.map((name, index) => (
                <option key={index} value={index + 1}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
      <Table head={[t(messages.line), ...table.names]}>
        {table.rows
          .filter(({ line }) => line > (columns.header ?? 0))
          .slice(0, SHOWN_ROWS)
          .map(({ line, cells }) => (
            <tr key={line}>
              <td className="text-muted">{line}</td>
              {table.names.map((_, index) => (
                <td key={index} className={clsx('max-w-72 truncate', !roleOf(index + 1) && 'text-muted')}>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
      </Table>
    </Card>
  );
}

/** `unknown` counts the spans of labels that are not mapped yet. */
export function LabelMapping({
  unknown,
  choices,
  onChange,
}: ChoiceProps & { unknown: { label: string; count: number }[] }) {
  const t = useT();
  const guideline = useGuideline();
  const mapped = new Map(Object.entries(choices.labels ?? {}));
  const labels = [...new Set([...mapped.keys(), ...unknown.map(({ label }) => label)])].sort();
  if (!labels.length) return null;
  const targets = guideline.tags.flatMap(({ name }) => foldedLabels(guideline, name));
  return (
    <Card title={t(messages.labels)} hint={t(messages.labelsHint)}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-3">
        {labels.map((label) => {
          const count = unknown.find((other) => other.label === label)?.count;
          return (
            <Field key={label} label={label} hint={count && t(messages.times(count))}>
              <Select
                value={mapped.get(label) ?? ''}
                onChange={(event) => onChange({ labels: { ...choices.labels, [label]: event.target.value || null } })}
              >
                <option value="">{t(messages.leaveOut)}</option>
                {targets.map((target) => (
                  <option key={target} value={target}>
                    {labelOf(guideline, readLabel(guideline, target)!, t.locale)}
                  </option>
                ))}
              </Select>
            </Field>
          );
        })}
      </div>
    </Card>
  );
}
