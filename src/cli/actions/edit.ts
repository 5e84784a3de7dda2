import { SIZE_LIMIT } from '../../core/source.ts';
import { fix } from '../../lint/fix.ts';
import type { Edit } from '../../lint/proved-edit.ts';
import { applyPreset } from '../../policy/apply/apply-preset.ts';
import type { PresetName } from '../../policy/presets.ts';
import { changesText, patchText } from '../../report/changes-text.ts';
import { findingText } from '../../report/findings-text.ts';
import { repairsText } from '../../report/fix-text.ts';
import { toJson } from '../../report/json.ts';
import { readStart, saveFile } from '../files.ts';
import { note, print, styleFor, write } from '../output.ts';

interface EditOptions {
  accept?: string[];
  write?: boolean;
  format: 'text' | 'json';
}

export async function runFix(file: string, options: EditOptions): Promise<void> {
  const result = fix(await readEditable(file, options), { accept: options.accept });
  await deliver(file, result, [repairsText(result, styleFor(process.stderr))], options);
}

export async function runApply(preset: PresetName, file: string, options: EditOptions): Promise<void> {
  const result = applyPreset(await readEditable(file, options), preset);
  const remarks = result.findings.map((found) => findingText(found, styleFor(process.stderr)));
  await deliver(file, result, result.patch === null ? ['The file already has this stance.'] : remarks, options);
}

function readEditable(file: string, options: EditOptions): Promise<Uint8Array> {
  if (file === '-' && options.write) throw new Error('--write needs a file. It cannot change standard input.');
  if (/^https?:\/\//i.test(file))
    throw new Error(`${file} is a site, not a file. For a patch to a live site, use audit.`);
  return readStart(file, SIZE_LIMIT + 1);
}

/** The patch alone goes to standard output, so that it can be piped to `git apply`. */
async function deliver(file: string, edit: Edit, remarks: string[], options: EditOptions): Promise<void> {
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
