'use client';

import type { Localized } from '@/lib/i18n/locale';
import { useT } from './locale';
import { useGuideline } from './project';

/** An option for each message, with its key as the value. */
export function Options({ labels }: { labels: Record<string, Localized> }) {
  const t = useT();
  return Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {t(label)}
    </option>
  ));
}

export function TagOptions() {
  const t = useT();
  return useGuideline().tags.map(({ name, label }) => (
    <option key={name} value={name}>
      {name} {t(label)}
    </option>
  ));
}

/** The values of a tag's attribute; without a tag, those of every attribute. */
export function ValueOptions({ tag }: { tag?: string }) {
  const t = useT();
  const guideline = useGuideline();
  return guideline.data.attributes
    .filter((attribute) => !tag || attribute === guideline.attributeOf(tag))
    .map((attribute) => (
      <optgroup key={attribute.name} label={t(attribute.label)}>
        {attribute.values.map(({ name, label }) => (
          <option key={name} value={name}>
            {t(label)}
          </option>
        ))}
      </optgroup>
    ));
}
