import * as z from 'zod';
import type { Guideline } from '@/lib/core/guideline';
import { CORRECTION } from '@/lib/core/spans';
import { Text } from '@/lib/core/text';
import { fileMessages, noticeMessages } from '@/lib/i18n/formats';
import { CONCEPT_ATTRIBUTES, conceptAttributes, takeConcepts } from './concepts';
import { fieldsSchema, offsetSchema, readFields, writeFields } from './fields';
import { jsonRecords, shaped } from './json-records';
import { fileError } from './notice';
import type { RawNotice, RawSpan, Reader } from './reader';
import type { Writer } from './writer';

const resultSchema = z.object({
  id: z.union([z.string(), z.number()]).nullish(),
  type: z.string().optional(),
  from_name: z.string().optional(),
  value: z
    .object({
      start: offsetSchema.optional(),
      end: offsetSchema.optional(),
      text: z.union([z.string(), z.array(z.string())]).nullish(),
      labels: z.array(z.string()).optional(),
      choices: z.array(z.string()).optional(),
    })
    .optional(),
});
const layerSchema = z.array(
  z.object({
    result: z.array(resultSchema).nullish(),
    was_cancelled: z.boolean().nullish(),
    ground_truth: z.boolean().nullish(),
  }),
);
const taskSchema = z.object({
  data: z.record(z.string(), z.unknown()),
  annotations: layerSchema.nullish(),
  completions: layerSchema.nullish(),
  predictions: layerSchema.nullish(),
});
const dataSchema = z.object({ data: fieldsSchema });
/** Label Studio drops an empty text box, so "none fits" needs a word. */
const NONE_FITS = '(none)';

function readResults(results: z.infer<typeof resultSchema>[], notices: RawNotice[]): RawSpan[] {
  const spans: RawSpan[] = [];
  const regions = new Map<unknown, RawSpan['attributes']>();
  const leave = (code: 'relation' | 'note') => notices.push({ code, kind: 'left-out', message: noticeMessages[code] });
  for (const { id, value: { start, end, text, labels } = {} } of results) {
    if (!labels || start === undefined || end === undefined) continue;
    const attributes = regions.get(id) ?? {};
    if (id !== undefined && id !== null) regions.set(id, attributes);
    for (const tag of labels)
      spans.push({ start, end, tag, attributes, at: 0, quote: typeof text === 'string' ? text : undefined });
    if (labels.length === 0) leave('note');
  }
  for (const { id, type, from_name: name, value } of results) {
    if (value?.labels && value.start !== undefined && value.end !== undefined) continue;
    const attributes = regions.get(id);
    const values = value?.choices ?? value?.text;
    if (attributes && name && Array.isArray(values)) attributes[name] = values.join('|');
    else leave(type === 'relation' ? 'relation' : 'note');
  }
  for (const span of spans) {
    if (span.attributes.norm === NONE_FITS) span.attributes.norm = '';
    takeConcepts(span);
  }
  return spans;
}

export const readLabelStudio: Reader = async function* (file, { layer }) {
  for await (const record of jsonRecords(file.text)) {
    const { line, value } = record;
    if ('annotation_id' in value && !value.data)
      throw fileError('bad-field', file.name, line, fileMessages.shortExport);
    const { data, annotations, completions, predictions } = shaped(taskSchema, record, file.name);
    // A project may call its text anything. With one string to choose from, that is it.
    const strings = Object.keys(data).filter(
      (key) => typeof data[key] === 'string' && !Object.hasOwn(fieldsSchema.shape, key),
    );
    const { [('text' in data || strings.length !== 1 ? 'text' : strings[0])!]: text, ...others } = data;
    const fields = shaped(dataSchema, { line, value: { data: { ...others, text } } }, file.name).data;

    const done = (annotations ?? completions ?? []).filter(({ was_cancelled }) => !was_cancelled);
    const choices = layer === 'predictions' || (!layer && done.length === 0) ? (predictions ?? []) : done;
    const chosen = choices.find(({ ground_truth }) => ground_truth) ?? choices.at(-1);
    const notices: RawNotice[] = [];
    if (choices.length > 1) {
      notices.push({
        code: 'other-annotations',
        kind: 'left-out',
        message: noticeMessages.otherAnnotations(choices.length),
      });
    }
    if (chosen && !layer && choices !== done)
      notices.push({ code: 'predictions', kind: 'warning', message: noticeMessages.predictions });
    yield {
      ...readFields(fields),
      spans: readResults(chosen?.result ?? [], notices),
      line,
      unit: 'code-points',
      notices,
    };
  }
};

function labellingConfig({ tags, data }: Guideline): string {
  const onRegion = (chosen: typeof tags) =>
    `toName="text" perRegion="true" visibleWhen="region-selected" whenTagName="label" whenLabelValue="${chosen.map(({ name }) => name).join(',')}"`;
  const box = (name: string, chosen: typeof tags) =>
    chosen.length
      ? [`  <TextArea name="${name}" placeholder="${name}" maxSubmissions="1" editable="true" ${onRegion(chosen)}/>`]
      : [];
  return [
    '<View>',
    '  <Labels name="label" toName="text">',
    ...tags.map(
      ({ name, colour, key }) => `    <Label value="${name}" background="${colour}" hotkey="${key.toLowerCase()}"/>`,
    ),
    '  </Labels>',
    '  <Text name="text" value="$text"/>',
    ...data.attributes.flatMap(({ name, values }) => [
      `  <Choices name="${name}" showInline="true" ${onRegion(tags.filter((tag) => tag.attribute?.name === name))}>`,
      ...values.map((value) => `    <Choice value="${value.name}"/>`),
      '  </Choices>',
    ]),
    ...box(CORRECTION, tags),
    ...CONCEPT_ATTRIBUTES.flatMap((name) =>
      box(
        name,
        tags.filter((tag) => tag.concepts),
      ),
    ),
    '</View>\n',
  ].join('\n');
}

export const labelStudioWriter: Writer = {
  extension: 'json',
  mediaType: 'application/json',
  start: ({ guideline }) => ({
    head: () => '[\n',
    between: ',\n',
    tail: '\n]\n',
    document(document) {
      const text = new Text(document.text);
      const results: string[] = [];
      document.spans.forEach((span, index) => {
        const add = (name: string, type: string, value: string) =>
          results.push(
            `{"id":"s${index + 1}","from_name":"${name}","to_name":"text","type":"${type}","value":{"start":${span.start},"end":${span.end},${value}}}`,
          );
        const quote = `"text":${JSON.stringify(text.of(span))}`;
        add('label', 'labels', `${quote},"labels":["${span.tag}"]`);
        for (const [name, value] of Object.entries(span.attributes)) {
          if (name === CORRECTION) add(name, 'textarea', `"text":[${JSON.stringify(value)}]`);
          else add(name, 'choices', `${quote},"choices":["${value}"]`);
        }
        for (const [name, value] of conceptAttributes(span))
          add(name, 'textarea', `"text":[${JSON.stringify(value || NONE_FITS)}]`);
      });
      // A task with an annotation counts as done, so an untagged document gets none.
      const annotations = results.length ? `{"result":[${results.join(',')}]}` : '';
      return `{"data":${JSON.stringify(writeFields(document))},"annotations":[${annotations}]}`;
    },
    companions: () => [{ path: 'config.xml', content: labellingConfig(guideline) }],
  }),
};
