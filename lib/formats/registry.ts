import { bratWriter, readBrat } from './brat';
import type { ReadFormat, WriteFormat } from './catalog';
import { conllWriter, spacyWriter } from './conll';
import { doccanoWriter, readDoccano } from './doccano';
import { huggingfaceWriter } from './huggingface';
import { jsonlWriter, readJsonl } from './jsonl';
import { labelStudioWriter, readLabelStudio } from './label-studio';
import type { Reader } from './reader';
import { csvWriter } from './span-csv';
import { readTableDocuments } from './table-reader';
import { readText } from './text';
import type { Writer } from './writer';
import { readXml } from './xml-reader';
import { medtxtWriter, xmlWriter } from './xml-writer';

export const READERS: Record<ReadFormat, Reader> = {
  text: readText,
  table: readTableDocuments,
  xml: readXml,
  medtxt: readXml,
  jsonl: readJsonl,
  brat: readBrat,
  'label-studio': readLabelStudio,
  doccano: readDoccano,
};

export const WRITERS: Record<WriteFormat, Writer> = {
  xml: xmlWriter,
  medtxt: medtxtWriter,
  jsonl: jsonlWriter,
  huggingface: huggingfaceWriter,
  conll: conllWriter,
  spacy: spacyWriter,
  brat: bratWriter,
  'label-studio': labelStudioWriter,
  doccano: doccanoWriter,
  csv: csvWriter,
};
