import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SiteReport } from '../../report.ts';
import { type AnswerView, answerViews, originLines, overviewLine } from '../../report.ts';
import { analyse } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import type { ViewProps } from '../app/views.ts';
import { Button } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { FilePreview } from '../ui/file-preview.tsx';
import { download, failureText } from '../ui/files.ts';
import { FindingList } from '../ui/findings.tsx';
import { Icon } from '../ui/icon.tsx';
import { Tally } from '../ui/tally.tsx';
import type { Tone } from '../ui/text.tsx';
import { Notice } from '../ui/text.tsx';
import { CrawlerTable } from './crawler-table.tsx';
import { PatchCard } from './patch-card.tsx';

export function Report({
  report,
  openInEditor,
}: { report: SiteReport } & Pick<ViewProps, 'openInEditor'>): JSX.Element {
  const language = useLanguage();
  const { code, page, catalog } = language;
  const texts = useTools().audit;
  const words = catalog.audit;
  const { robots, findings, origins } = report;
  const { text } = robots;
  const [markedLine, setMarkedLine] = useState<number | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const save = (kind: 'html' | 'json'): Promise<void> =>
    analyse('reportFile', report, kind).then(
      (file) => download(`robots-audit.${kind}`, file, 'application/octet-stream'),
      setFailure,
    );
  // Such a text is not the whole file as it is stored, so saving it from the editor would lose something.
  const isLossy = findings.some(({ code }) => code === 'wrong-encoding' || code === 'too-large');
  const time = new Date(report.auditedAt).toLocaleString(code, {
    dateStyle: 'long',
    timeStyle: 'short',
  });
  return (
    <>
      <div class="card-head report-head">
        <div>
          <h2>{report.site}</h2>
          <p class="hint">
            {time} · {overviewLine(report, catalog)}
          </p>
        </div>
        <div class="row">
          <Button kind="small" icon="download" onClick={() => save('html')}>
            {texts.saveHtml}
          </Button>
          <Button kind="small" icon="download" onClick={() => save('json')}>
            {texts.saveJson}
          </Button>
        </div>
      </div>
      {failure !== null && <Notice tone="error">{failureText(failure, language)}</Notice>}
      <Answers report={report} />
      <div class={text === null ? undefined : 'findings-and-file'}>
        <Card title={words.headings.findings} actions={<Tally findings={findings} />}>
          {findings.length === 0 && <Notice tone="success">{words.noFindings}</Notice>}
          <FindingList findings={findings} onLine={text === null ? undefined : setMarkedLine} />
        </Card>
        {text !== null && (
          <Card
            title={texts.liveFile}
            actions={
              <Button kind="quiet" icon="edit" disabled={isLossy} onClick={() => openInEditor({ text })}>
                {page.openInEditor}
              </Button>
            }
          >
            <FilePreview text={text} label={texts.liveFile} markedLine={markedLine} />
          </Card>
        )}
      </div>
      <CrawlerTable report={report} />
      {origins.length > 0 && (
        <Card title={words.headings.origins}>
          <ul class="points">
            {originLines(report, catalog).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Card>
      )}
      <PatchCard report={report} />
    </>
  );
}

const TONES: Record<AnswerView['tone'], Tone> = { good: 'success', bad: 'error', doubtful: 'warning', plain: 'info' };

function Answers({ report }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  return (
    <div class="answers">
      {answerViews(report, catalog).map(({ question, verdict, tone, reasons }) => (
        <div key={question} class={`card answer stack tight ${TONES[tone]}`}>
          <h3>{question}</h3>
          <p class="verdict">
            <Icon name={TONES[tone]} />
            {verdict}
          </p>
          <p class="hint">{reasons}</p>
        </div>
      ))}
    </div>
  );
}
