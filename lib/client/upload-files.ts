import { ShokenError } from '@/lib/core/errors';
import { LIMITS } from '@/lib/core/limits';
import type { Localized } from '@/lib/i18n/locale';
import { serverMessages } from '@/lib/i18n/server';

export interface PickedFile {
  /** With its folders, if it came in one. */
  path: string;
  content: Blob;
}

async function filesIn(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const content = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ path: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // Chromium gives a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!entries.length) return found.flat();
    found.push(...(await Promise.all(entries.map(filesIn))));
  }
}

export const chosenFiles = (files: FileList | null): PickedFile[] =>
  Array.from(files ?? [], (content) => ({ path: content.webkitRelativePath || content.name, content }));

/** Call it during the drop event, after which its items are gone. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(filesIn))).flat() : chosenFiles(files);
}

interface Answer {
  uploadId?: string;
  error?: { code: string; localized: Localized };
}

/**
 * Sends any number of files as one request, which the browser streams from disk. Gives the upload's id, or nothing if
 * it was aborted. Only XMLHttpRequest tells how far an upload has come.
 */
export function uploadFiles(
  path: string,
  files: PickedFile[],
  { signal, onProgress }: { signal: AbortSignal; onProgress: (share: number) => void },
): Promise<string | undefined> {
  const list = JSON.stringify(files.map((file) => [file.path, file.content.size]));
  const body = new Blob([`${list}\n`, ...files.map(({ content }) => content)]);
  return new Promise((resolve, reject) => {
    if (body.size > LIMITS.uploadBytes)
      throw new ShokenError('too-large', serverMessages.tooLarge(LIMITS.uploadBytes / 2 ** 20));
    const request = new XMLHttpRequest();
    request.open('POST', path);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded }) => onProgress(loaded / body.size);
    request.onloadend = () => {
      const { uploadId, error } = (request.response ?? {}) as Answer;
      if (uploadId || signal.aborted) resolve(uploadId);
      else reject(new ShokenError(error?.code ?? 'offline', error?.localized ?? serverMessages.offline));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}
