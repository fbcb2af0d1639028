'use client';

import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import type { Guideline } from '@/lib/core/guideline';
import { manualMessages } from '@/lib/i18n/manual';
import { SectionBody } from './section-body';

interface Props {
  guideline: Guideline;
  tag: string;
  /** The span's certainty, state or type, whose section is then open too. */
  value?: string;
}

/** The manual's part for one tag: its definition, then its values and special cases, folded. */
export function TagHelp({ guideline, tag, value }: Props) {
  const { locale } = useT();
  const projectId = useProjectId();
  const [definition, ...cases] = guideline.data.manual?.sections.filter(({ tags }) => tags.includes(tag)) ?? [];
  if (!definition) return <p className="text-muted text-sm">{manualMessages.noSection[locale]}</p>;
  return (
    <div className="space-y-2 text-sm">
      <h3 className="font-semibold">{definition.title[locale]}</h3>
      <SectionBody guideline={guideline} section={definition} locale={locale} />
      {cases.map((section) => (
        <details key={section.id} open={value !== undefined && section.value === value}>
          <summary className="cursor-pointer py-0.5 font-medium">{section.title[locale]}</summary>
          <SectionBody guideline={guideline} section={section} locale={locale} />
        </details>
      ))}
      <a
        className="link block"
        href={`/projects/${projectId}/manual#${definition.id}`}
        target="_blank"
        rel="noreferrer"
      >
        {manualMessages.open[locale]}
      </a>
    </div>
  );
}
