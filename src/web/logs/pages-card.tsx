import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type ListColumn, MOST_URLS, RobotsproofError } from '../../index.ts';
import { Card, LongList, Notice } from '../../internal.ts';
import { shorten } from '../../messages.ts';
import { analyse } from '../analysis/client.ts';
import { useTools, useWholeLanguage } from '../app/language.ts';
import { OpenButton } from '../ui/buttons.tsx';
import { SelectField } from '../ui/fields.tsx';
import { failureText } from '../ui/files.ts';
import type { PageList } from '../urls/jobs.ts';
import { ChosenFile } from './chosen-logs.tsx';

/** One file of pages. It has neither a list nor an error while it is being read. */
interface ListFile {
  file: File;
  list?: PageList;
  error?: unknown;
}

/** The owner's lists of pages. A site with a sitemap index has several. */
export interface Pages {
  files: ListFile[];
  /** Of all the lists. Undefined where they have none. */
  urls: string[] | undefined;
  isReading: boolean;
  add(files: readonly File[]): void;
  chooseColumn(file: File, column: string): void;
  remove(file: File): void;
}

export function usePages(): Pages {
  const [files, setFiles] = useState<ListFile[]>([]);
  const read = (file: File, column?: string): void => {
    const keep = (result: ListFile): void => setFiles((all) => all.map((one) => (one.file === file ? result : one)));
    analyse('readPageList', file, column).then(
      (list) => keep({ file, list }),
      (error) => keep({ file, error }),
    );
  };
  const add = (added: readonly File[]): void => {
    if (added.length === 0) return;
    const isAddedAgain = ({ file }: ListFile): boolean =>
      added.some(({ name, size }) => name === file.name && size === file.size);
    setFiles((all) => [...all.filter((one) => !isAddedAgain(one)), ...added.map((file) => ({ file }))]);
    for (const file of added) read(file);
  };
  const urls = useMemo(() => [...new Set(files.flatMap(({ list }) => list?.urls ?? []))], [files]);
  return {
    files,
    urls: urls.length > 0 ? urls : undefined,
    isReading: files.some(({ list, error }) => list === undefined && error === undefined),
    add,
    chooseColumn: read,
    remove: (file) => setFiles((all) => all.filter((one) => one.file !== file)),
  };
}

export function PagesCard({ pages }: { pages: Pages }): JSX.Element {
  const texts = useTools().logs.pages;
  const nameOf = ({ file, list }: ListFile): string =>
    list?.urls.length ? `${shorten(file.name)} (${texts.read(list.urls.length)})` : shorten(file.name);
  return (
    <div data-takes="pages">
      <Card title={texts.title} hint={texts.hint}>
        <div class="row">
          <OpenButton multiple kind="small" label={texts.open} onFile={(_, files) => pages.add(files)} />
        </div>
        <LongList items={pages.files} class="chosen-files">
          {(one) => (
            <li key={one.file} class="stack tight">
              <ChosenFile name={nameOf(one)} onRemove={() => pages.remove(one.file)} />
              {one.list && <ListRemarks list={one.list} onColumn={(column) => pages.chooseColumn(one.file, column)} />}
              {one.error !== undefined && <ListFailure error={one.error} />}
            </li>
          )}
        </LongList>
      </Card>
    </div>
  );
}

function ListRemarks({ list, onColumn }: { list: PageList; onColumn(column: string): void }): JSX.Element {
  const { urls: texts, logs } = useTools();
  const { urls, skipped, needsColumn, column, choices } = list;
  const nameOf = ({ number, title, example }: ListColumn): string =>
    number === 0 ? texts.wholeLines : texts.columnName(number, shorten(title ?? example, 40));
  const options = Object.fromEntries(choices.map((choice) => [choice.number, nameOf(choice)]));
  return (
    <>
      {choices.length > 1 && (
        <SelectField
          label={texts.column}
          options={column === null ? { '': texts.chooseColumn, ...options } : options}
          value={String(column?.number ?? '')}
          onChange={(value) => value !== '' && onColumn(value)}
        />
      )}
      {needsColumn && <Notice tone="warning">{logs.pages.needsColumn}</Notice>}
      {!needsColumn && urls.length === 0 && <Notice tone="warning">{texts.empty}</Notice>}
      {urls.length > 0 && skipped.length > 0 && <p class="hint">{texts.skipped(skipped.length)}</p>}
    </>
  );
}

function ListFailure({ error }: { error: unknown }): JSX.Element {
  const language = useWholeLanguage();
  const texts = useTools().logs.pages;
  const { code, args } = error instanceof RobotsproofError ? error : { code: null, args: null };
  if (code === 'sitemap-index') return <Notice tone="info">{texts.index(shorten(String(args?.first)))}</Notice>;
  return (
    <Notice tone="error">{code === 'list-too-long' ? texts.tooLong(MOST_URLS) : failureText(error, language)}</Notice>
  );
}
