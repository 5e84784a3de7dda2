import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useTools } from '../app/language.ts';
import { Button, OpenButton } from '../ui/buttons.tsx';

/** A file or a folder that the user has chosen. The files of a folder are named by their paths. */
export interface Choice {
  name: string;
  files: File[];
  isFolder: boolean;
}

const choiceOf = (file: File): Choice => ({ name: file.name, files: [file], isFolder: false });

/** The same bytes under another name. Nothing is read or copied. */
const named = (file: File, path: string): File => new File([file], path, { lastModified: file.lastModified });

/** Dropped files and folders. It must be called during the drop, after which the items are empty. */
export function droppedChoices(items: readonly DataTransferItem[]): Promise<Choice[]> {
  return Promise.all(items.filter(({ kind }) => kind === 'file').map(droppedChoice));
}

async function droppedChoice(item: DataTransferItem): Promise<Choice> {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return choiceOf(item.getAsFile() as File);
  return { name: entry.name, files: await filesIn(entry), isFolder: true };
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[][] = [];
  for (;;) {
    // A folder is listed a hundred entries at a time.
    const entries = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (entries.length === 0) return files.flat();
    files.push(...(await Promise.all(entries.map(filesIn))));
  }
}

/** A button for files, and one for a folder. */
export function LogButtons({ onChoose }: { onChoose(choices: Choice[]): void }): JSX.Element {
  const texts = useTools().logs;
  const folderInput = useRef<HTMLInputElement>(null);
  const takeFolder = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])].map((file) => named(file, file.webkitRelativePath));
    const [name] = files[0]?.name.split('/') ?? [];
    if (name !== undefined) onChoose([{ name, files, isFolder: true }]);
    // Lets the same folder be chosen again.
    input.value = '';
  };
  return (
    <>
      <OpenButton multiple kind="primary" label={texts.openFiles} onFile={(_, all) => onChoose(all.map(choiceOf))} />
      <Button onClick={() => folderInput.current?.click()}>{texts.openFolder}</Button>
      <input ref={folderInput} type="file" {...{ webkitdirectory: true }} hidden onChange={takeFolder} />
    </>
  );
}
