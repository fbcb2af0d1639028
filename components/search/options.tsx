'use client';

import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';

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
