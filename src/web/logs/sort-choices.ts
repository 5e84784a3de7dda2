import { DESKTOP_FILE, loadZip } from '../../internal.ts';
import { isCompanion, isRobotsFile, roleOf, type Target } from './file-names.ts';
import type { Choice } from './log-picker.tsx';

export interface Sorted {
  logs: Choice[];
  /** The shallowest robots.txt. */
  rules: File | undefined;
  lists: File[];
}

/** No sitemap is larger, and so the reader of a file that is cut here refuses it. */
const MOST_UNPACKED = 50 * 2 ** 20;

const isUsable = (path: string): boolean => isCompanion(path) && !DESKTOP_FILE.test(path);
const depthOf = ({ name }: File): number => name.split('/').length;

/** Tells the logs from the robots.txt and the lists of pages, also inside folders and ZIPs. */
export async function sortChoices(choices: readonly Choice[], target: Target): Promise<Sorted> {
  const logs: Choice[] = [];
  const rules: File[] = [];
  const lists: File[] = [];
  for (const choice of choices) {
    const role = choice.isFolder ? undefined : (roleOf(choice.name, target) ?? (await roleByContent(choice.files[0])));
    if (role !== undefined) {
      (role === 'rules' ? rules : lists).push(...choice.files);
      continue;
    }
    const files = choice.files.filter(({ name }) => !isCompanion(name));
    const companions = choice.files.filter(({ name }) => isUsable(name));
    for (const file of files) if (/\.zip$/i.test(file.name)) companions.push(...(await companionsInZip(file)));
    for (const file of companions) (isRobotsFile(file.name) ? rules : lists).push(file);
    if (files.length > 0 || companions.length === 0) logs.push({ ...choice, files });
  }
  return { logs, rules: rules.sort((a, b) => depthOf(a) - depthOf(b))[0], lists };
}

/** A list has a URL or a path by itself, or first in a row, in each of its first lines but for any title. */
async function roleByContent(file: File | undefined): Promise<Target> {
  const start = await file
    ?.slice(0, 2000)
    .text()
    .catch(() => '');
  const [first = '', ...rest] = start?.trim().split(/[\r\n]+/, 4) ?? [];
  return (rest.length > 0 ? rest : [first]).every((line) => /^"?(?:https?:\/)?\/\S*(?:$|[,;\t])/.test(line))
    ? 'pages'
    : undefined;
}

async function companionsInZip(zip: File): Promise<File[]> {
  const found: File[] = [];
  try {
    const { filesInZip } = await loadZip();
    for await (const { name, read } of filesInZip(zip, (detail) => new Error(detail))) {
      if (isUsable(name)) found.push(await fileOf(read(), `${zip.name}/${name}`, zip));
    }
  } catch {
    // The reading of the logs names a damaged ZIP.
  }
  return found;
}

async function fileOf(chunks: AsyncIterable<Uint8Array>, name: string, { lastModified }: File): Promise<File> {
  const parts: BlobPart[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(new Uint8Array(chunk));
    size += chunk.length;
    if (size > MOST_UNPACKED) break;
  }
  return new File(parts, name, { lastModified });
}
