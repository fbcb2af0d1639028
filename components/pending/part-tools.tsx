'use client';

import { Button, Kbd } from '@/components/ui/button';
import { Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { TagOptions } from '@/components/ui/options';
import { keyOf, type Command } from '@/lib/client/editor/keys';
import type { Desk, Tick } from '@/lib/client/pending/desk';
import { LETTERS, perform } from '@/lib/client/pending/perform';
import { placeContext, type Planned } from '@/lib/core/rulings';
import { sameExtent } from '@/lib/core/spans';
import { deskMessages as messages } from '@/lib/i18n/pending';

const EDGES = [
  { edge: 'start', keys: ['<', '>'] },
  { edge: 'end', keys: [',', '.'] },
] as const;

/** What can differ for the occurrence at the cursor: its value, edges, parts and tag. */
export function PartTools({
  desk,
  tick,
  index,
  tag: ruled,
  plan,
}: {
  desk: Desk;
  tick: Tick;
  index: number;
  tag: string;
  plan?: Planned;
}) {
  const t = useT();
  const { guideline } = desk;
  const { occurrence, parts, replace } = tick;
  const part = parts[index]!;
  const tag = part.tag ?? ruled;
  const planned = plan?.marks[index];
  const value = planned ? guideline.valueOf(planned) : part.value;
  const attribute = guideline.attributeOf(tag);
  const optional = !guideline.tag(tag)?.attribute?.required || guideline.tnm(tag, placeContext(occurrence, part).text);
  const reshaped = !sameExtent(part, occurrence) && (desk.currentTerm?.count ?? 0) > 1;
  const press = (command: Command) => () => void desk.run(() => perform(desk, command, false));
  const choice = (digit: number, label: string, chosen: boolean) => (
    <Button
      key={digit}
      small
      variant={chosen ? 'primary' : 'secondary'}
      aria-pressed={chosen}
      onClick={press({ name: 'value', digit })}
    >
      <Kbd>{digit}</Kbd> {label}
    </Button>
  );
  return (
    <>
      {parts.length > 1 && (
        <div className="flex w-full flex-wrap items-center gap-1">
          <Kbd>←</Kbd>
          {parts.map((other, at) => (
            <Button
              key={at}
              small
              aria-pressed={at === index}
              variant={at === index ? 'primary' : 'secondary'}
              onClick={() => void desk.run(() => desk.set({ part: at }))}
            >
              <span className="max-w-40 truncate">{placeContext(occurrence, other).text}</span>
            </Button>
          ))}
          <Kbd>→</Kbd>
          <Button small variant="quiet" onClick={press({ name: 'remove' })}>
            {t(messages.dropPart)} <Kbd>{keyOf(guideline, 'remove')}</Kbd>
          </Button>
        </div>
      )}
      {attribute && (
        <div role="group" aria-label={t(attribute.label)} className="flex w-full flex-wrap gap-1">
          {attribute.values.map(({ name, label }, at) => choice(at + 1, t(label), name === value))}
          {optional && choice(0, t(messages.noValue), Boolean(planned) && !value)}
        </div>
      )}
      <Select
        aria-label={t(messages.partTag)}
        className="h-7! text-xs"
        value={tag}
        onChange={({ target }) => {
          const changes = { tag: target.value, value: undefined };
          void desk.run(() => desk.editPart(occurrence, index, changes));
        }}
      >
        <TagOptions />
      </Select>
      {EDGES.map(({ edge, keys }) => (
        <div key={edge} className="flex items-center gap-1 text-xs text-muted">
          {t(messages.edges[edge])}
          {([-1, 1] as const).map((direction, at) => (
            <Button
              key={direction}
              small
              aria-label={`${t(messages.edges[edge])} ${t(messages.edges[at ? 'forward' : 'back'])}`}
              onClick={press({ name: 'edge', edge, direction })}
            >
              {at ? '▸' : '◂'} <Kbd>{keys[at]}</Kbd>
            </Button>
          ))}
        </div>
      ))}
      <Button small onClick={press({ name: LETTERS.split })}>
        {t(messages.split)} <Kbd>{keyOf(guideline, LETTERS.split)}</Kbd>
      </Button>
      {reshaped && (
        <Button small onClick={press({ name: LETTERS.spread })}>
          {t(messages.spread)} <Kbd>{keyOf(guideline, LETTERS.spread)}</Kbd>
        </Button>
      )}
      {(replace || plan?.refusal?.code === 'no-nesting') && (
        <Button
          small
          aria-pressed={Boolean(replace)}
          variant={replace ? 'primary' : 'secondary'}
          onClick={press({ name: 'keepWhole' })}
        >
          {t(messages.replace)} <Kbd>{keyOf(guideline, 'keepWhole')}</Kbd>
        </Button>
      )}
    </>
  );
}
