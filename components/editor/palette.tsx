import clsx from 'clsx';
import { memo } from 'react';
import { Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { editorMessages } from '@/lib/i18n/editor';
import { useDesk } from './context';
import { tagStyle } from './labels';

interface Props {
  current?: string;
  /** The tag under the pointer or the focus, whose part of the manual is then shown. */
  onPeek: (tag?: string) => void;
}

export const Palette = memo(function Palette({ current, onPeek }: Props) {
  const t = useT();
  const desk = useDesk();
  const { guideline } = desk.connection.session;
  return (
    <div
      role="group"
      aria-label={t(editorMessages.palette)}
      className="flex w-46 shrink-0 flex-col gap-px overflow-y-auto border-r p-2 contain-strict"
      onMouseLeave={() => onPeek()}
    >
      {guideline.tags.map(({ name, label, key }) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === current}
          aria-keyshortcuts={key}
          style={tagStyle(guideline, name)}
          className={clsx(
            'flex items-center gap-2 rounded-md px-2 py-1 text-left hover:bg-sunken',
            name === current && 'bg-sunken',
          )}
          onClick={() => desk.run({ name: 'tag', tag: name })}
          onMouseEnter={() => onPeek(name)}
          onFocus={() => onPeek(name)}
          onBlur={() => onPeek()}
        >
          <span className="h-7 w-1 shrink-0 rounded-full bg-(--tag)" />
          <span className="min-w-0 flex-1 leading-tight">
            <span className="ed-ink block text-[13px] font-semibold">{name}</span>
            <span className="block truncate text-[11px] text-muted">{t(label)}</span>
          </span>
          <Kbd>{key}</Kbd>
        </button>
      ))}
    </div>
  );
});
