import type { Edit } from '../index.ts';
import { readRobotsFile, saveFile } from '../node.ts';
import { changesText, patchText, toJson } from '../report.ts';
import { note, print, styleFor, write } from './output.ts';

export interface EditOptions {
  accept?: string[];
  write?: boolean;
  format: 'text' | 'json';
}

export function readEditable(file: string, options: EditOptions): Promise<Uint8Array> {
  if (file === '-' && options.write) throw new Error('--write needs a file. It cannot change standard input.');
  if (/^https?:\/\//i.test(file))
    throw new Error(`${file} is a site, not a file. For a patch to a live site, use audit.`);
  return readRobotsFile(file);
}

/** The patch alone goes to standard output, so that it can be piped to `git apply`. */
export async function deliver(file: string, edit: Edit, remarks: string[], options: EditOptions): Promise<void> {
  const saves = options.write === true && edit.patch !== null;
  if (saves) await saveFile(file, edit.text);
  if (options.format === 'json') return print(toJson(edit));
  if (edit.patch !== null && !saves) await write(patchText(edit.patch, styleFor(process.stdout)));
  const effect = changesText(edit, styleFor(process.stderr)) || 'The edit changes nothing for any crawler.';
  const outcome = saves ? `Wrote ${file}.` : 'The file is not changed. Add --write to save the edit.';
  note(
    edit.patch === null
      ? remarks.join('\n\n')
      : ['', effect, '', ...remarks.flatMap((remark) => [remark, '']), outcome].join('\n'),
  );
}
