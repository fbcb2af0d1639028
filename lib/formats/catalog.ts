/** The names of the formats and what each cannot carry. Safe to import in the browser. */
export const READ_FORMATS = ['text', 'table', 'xml', 'medtxt', 'jsonl', 'brat', 'label-studio', 'doccano'] as const;
export type ReadFormat = (typeof READ_FORMATS)[number];

export const TRAINING_FORMATS = ['huggingface', 'conll', 'spacy'] as const;
export const WRITE_FORMATS = [
  'xml',
  'medtxt',
  'jsonl',
  ...TRAINING_FORMATS,
  'brat',
  'label-studio',
  'doccano',
  'csv',
] as const;
export type WriteFormat = (typeof WRITE_FORMATS)[number];

export type Loss =
  | 'id'
  | 'title'
  | 'kind'
  | 'group'
  | 'metadata'
  | 'concepts'
  | 'correction'
  | 'values'
  | 'white-space'
  | 'untagged-text'
  | 'pending-sentences'
  | 'unfinished-sentences'
  | 'unfinished-spans'
  | 'repeated-text';

const FIELDS = ['title', 'kind', 'group', 'metadata'] as const;
const TRAINING = [...FIELDS, 'concepts', 'correction', 'pending-sentences'] as const;

export const FORMAT_LOSSES: Record<WriteFormat, readonly Loss[]> = {
  xml: [],
  medtxt: ['kind', 'group', 'metadata', 'concepts', 'unfinished-spans'],
  jsonl: [],
  huggingface: TRAINING,
  conll: ['id', ...TRAINING, 'white-space'],
  spacy: ['id', ...TRAINING, 'white-space'],
  brat: FIELDS,
  'label-studio': [],
  doccano: ['concepts', 'correction'],
  csv: ['metadata', 'untagged-text'],
};

export const SPLITS = ['train', 'validation', 'test'] as const;
export type Split = (typeof SPLITS)[number];
