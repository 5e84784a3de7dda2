import { editAccess } from '../index.ts';
import { type Trap, trapEdits } from '../logs.ts';
import { type OutputFile, patchFor } from '../node.ts';
import { findingText } from '../report.ts';
import { note, saveEdit, styleFor } from './output.ts';

/** In a file of its own, so that a report without an edit does not load the editor. A site's file has no `path`. */
export async function saveTrapEdit(
  traps: readonly Trap[],
  { robots, path }: { robots: Uint8Array | string; path?: string },
  patchFile: OutputFile | null | undefined,
  newFile: OutputFile | null | undefined,
): Promise<void> {
  const edits = trapEdits(traps);
  const edit = edits.length === 0 ? null : editAccess(robots, edits);
  note(...(edit?.findings ?? []).map((finding) => findingText(finding, styleFor(process.stderr))));
  if (!edit?.patch) return saveEdit([patchFile, null], [newFile, null]);
  const named = path === undefined ? null : await patchFor(edit.patch, path);
  // Git refuses to go outside its folder, so such a patch is for use beside the file.
  const patch = named?.obstacle === null ? named.patch : edit.patch;
  await saveEdit([patchFile, patch], [newFile, edit.text]);
}
