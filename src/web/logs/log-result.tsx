import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LogCards } from '../../internal.ts';
import type { LogReport } from '../../logs.ts';
import { logCsv, logHtml, logView } from '../../report.ts';
import { useTools, useWholeLanguage } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import { download } from '../ui/files.ts';
import { type Closing, trapControls } from './closing.tsx';

export function LogResult({ report, closing }: { report: LogReport; closing: Closing }): JSX.Element {
  const language = useWholeLanguage();
  const texts = useTools().logs;
  const view = useMemo(() => logView(report, undefined, language.catalog), [report, language]);
  const saveHtml = (): void => download('crawlers.html', logHtml(report, undefined, language), 'text/html');
  const downloads = (
    <>
      <Button kind="small" icon="download" onClick={saveHtml}>
        {texts.downloadReport}
      </Button>
      <Button kind="small" icon="download" onClick={() => download('crawlers.csv', logCsv(report), 'text/csv')}>
        {texts.downloadTable}
      </Button>
    </>
  );
  return (
    <LogCards
      view={view}
      isVerified={false}
      besideTitle={downloads}
      trapControls={trapControls(report.traps, closing)}
    />
  );
}
