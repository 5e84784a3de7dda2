import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Purpose } from '../../index.ts';
import { crawlers } from '../../index.ts';
import { analyse, useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import type { Editor } from '../editor/editor.ts';
import { Button } from '../ui/buttons.tsx';
import { SelectField, TextField } from '../ui/fields.tsx';
import { download, failureText } from '../ui/files.ts';
import { purposeNames } from '../ui/purposes.ts';
import { ResultOf } from '../ui/result-of.tsx';
import { Notice } from '../ui/text.tsx';
import { CellDetails } from './cell-details.tsx';
import { type Cell, UrlGrid } from './url-grid.tsx';

const ROWS_ON_PAGE = 12;

type Columns = 'main' | Purpose;
type Rows = 'all' | 'blocked' | 'mixed';

function agentsFor(columns: Columns, extra: string): string[] {
  const chosen = crawlers.filter(({ main, purpose }) => (columns === 'main' ? main : purpose === columns));
  return [...new Set([extra.trim(), ...chosen.map(({ token }) => token), '*'])].filter((agent) => agent !== '');
}

/** The places of the URLs that pass the filters. */
function rowsToShow(urls: readonly string[], verdicts: readonly Uint8Array[], rows: Rows, search: string): number[] {
  const wanted = search.trim().toLowerCase();
  return [...urls.keys()].filter((row) => {
    if (wanted !== '' && !urls[row]?.toLowerCase().includes(wanted)) return false;
    if (rows === 'all') return true;
    return verdicts.some((column) => !column[row]) && (rows === 'blocked' || verdicts.some((column) => column[row]));
  });
}

export function UrlResults({ editor, text, urls }: { editor: Editor; text: string; urls: string[] }): JSX.Element {
  const language = useLanguage();
  const texts = useTools().urls;
  const [view, setView] = useState({ columns: 'main' as Columns, extra: '', rows: 'all' as Rows, search: '', page: 0 });
  const [cell, setCell] = useState<Cell | null>(null);
  const [exporting, setExporting] = useState<'running' | { error: unknown } | null>(null);
  const agents = useMemo(() => agentsFor(view.columns, view.extra), [view.columns, view.extra]);
  const table = useAnalysis('verdictTable', [text, urls, agents]);
  const [, judgedUrls = [], judgedAgents = []] = table?.args ?? [];
  const rows = useMemo(
    () => rowsToShow(judgedUrls, table?.value ?? [], view.rows, view.search),
    [table?.value, view.rows, view.search],
  );
  const lastPage = Math.max(0, Math.ceil(rows.length / ROWS_ON_PAGE) - 1);
  const page = Math.min(view.page, lastPage);
  const shown = useMemo(() => rows.slice(page * ROWS_ON_PAGE, (page + 1) * ROWS_ON_PAGE), [rows, page]);
  const change = (changed: Partial<typeof view>): void => setView({ ...view, page: 0, ...changed });

  const exportCsv = async (): Promise<void> => {
    setExporting('running');
    try {
      const listed = rows.map((row) => judgedUrls[row] ?? '');
      download('robots-verdicts.csv', await analyse('verdictCsv', text, listed, agents), 'text/csv');
      setExporting(null);
    } catch (error) {
      setExporting({ error });
    }
  };
  return (
    <>
      <div class="pair">
        <SelectField<Columns>
          label={texts.columns}
          options={{ main: texts.mainCrawlers, ...purposeNames(language.catalog) }}
          value={view.columns}
          onChange={(columns) => change({ columns })}
        />
        <TextField label={texts.extra} value={view.extra} onChange={(extra) => change({ extra })} />
        <SelectField
          label={texts.rows}
          options={texts.filters}
          value={view.rows}
          onChange={(rows) => change({ rows })}
        />
        <TextField label={texts.search} value={view.search} onChange={(search) => change({ search })} />
      </div>
      <ResultOf analysis={table}>
        {(verdicts, isCurrent) => (
          <>
            <UrlGrid
              urls={judgedUrls}
              agents={judgedAgents}
              verdicts={verdicts}
              rows={shown}
              cell={cell}
              onCell={setCell}
            />
            <div class="card-head">
              <div class="row">
                {lastPage > 0 && (
                  <>
                    <Button kind="small" disabled={page === 0} onClick={() => change({ page: page - 1 })}>
                      {texts.previous}
                    </Button>
                    <Button kind="small" disabled={page === lastPage} onClick={() => change({ page: page + 1 })}>
                      {texts.next}
                    </Button>
                  </>
                )}
                <span class="hint" role="status">
                  {rows.length === 0
                    ? texts.noRows
                    : texts.range(page * ROWS_ON_PAGE + 1, page * ROWS_ON_PAGE + shown.length, rows.length)}
                </span>
              </div>
              <Button kind="small" icon="download" disabled={!isCurrent || exporting === 'running'} onClick={exportCsv}>
                {texts.exportCsv}
              </Button>
            </div>
          </>
        )}
      </ResultOf>
      {exporting !== null && exporting !== 'running' && (
        <Notice tone="error">{failureText(exporting.error, language)}</Notice>
      )}
      <div class="cell-details" role="status">
        {cell !== null && urls.includes(cell.url) ? (
          <CellDetails editor={editor} text={text} cell={cell} onClose={() => setCell(null)} />
        ) : (
          <p class="hint">{texts.pickCell}</p>
        )}
      </div>
    </>
  );
}
