import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useTools } from '../app/language.ts';
import { Button, OpenButton } from '../ui/buttons.tsx';

/** A log as the browser hands it over, which can also be sent to a worker. */
export type ChosenLog = File | { name: string; files: File[] };

interface PickerProps {
  onLogs(logs: ChosenLog[]): void;
}

/** Takes dropped files and folders. */
export function LogDropZone({ onLogs, children }: PickerProps & { children: ComponentChildren }): JSX.Element {
  const [isOver, setOver] = useState(false);
  const handlers = {
    onDragOver: (event: DragEvent) => setOver(event.dataTransfer?.types.includes('Files') ?? false),
    onDragLeave: () => setOver(false),
    onDrop: async (event: DragEvent) => {
      setOver(false);
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
      if (items.length > 0) onLogs(await Promise.all(items.map(droppedLog)));
    },
  };
  return (
    <div class={isOver ? 'drop-zone over' : 'drop-zone'} {...handlers}>
      {children}
    </div>
  );
}

async function droppedLog(item: DataTransferItem): Promise<ChosenLog> {
  const entry = item.webkitGetAsEntry();
  return entry?.isDirectory ? { name: entry.name, files: await filesIn(entry) } : (item.getAsFile() as File);
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) return [await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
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
export function LogButtons({ onLogs }: PickerProps): JSX.Element {
  const texts = useTools().logs;
  const folderInput = useRef<HTMLInputElement>(null);
  const takeFolder = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    const [name] = files[0]?.webkitRelativePath.split('/') ?? [];
    if (name !== undefined) onLogs([{ name, files }]);
    // Lets the same folder be chosen again.
    input.value = '';
  };
  return (
    <>
      <OpenButton multiple kind="primary" label={texts.openFiles} onFile={(_, files) => onLogs([...files])} />
      <Button onClick={() => folderInput.current?.click()}>{texts.openFolder}</Button>
      <input ref={folderInput} type="file" {...{ webkitdirectory: true }} hidden onChange={takeFolder} />
    </>
  );
}
