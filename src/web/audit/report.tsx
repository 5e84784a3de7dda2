import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AUDIT_FORMAT_VERSION, type SiteReport } from '../../report/audit.ts';
import { toJson } from '../../report/json.ts';
import type { ViewProps } from '../app/view.ts';
import { useLanguage, useTools } from '../texts/context.ts';
import { Button, DownloadButton } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { FilePreview } from '../ui/file-preview.tsx';
import { FindingList } from '../ui/findings.tsx';
import { Notice } from '../ui/notice.tsx';
import { Tally } from '../ui/tally.tsx';
import { Answers } from './answers.tsx';
import { CrawlerTable } from './crawler-table.tsx';
import { PatchCard } from './patch-card.tsx';

export function Report({
  report,
  openInEditor,
}: { report: SiteReport } & Pick<ViewProps, 'openInEditor'>): JSX.Element {
  const { code, page, catalog } = useLanguage();
  const texts = useTools().audit;
  const words = catalog.audit;
  const { robots, sitemaps, findings, origins } = report;
  const { text } = robots;
  const [markedLine, setMarkedLine] = useState<number | null>(null);
  const read = sitemaps.filter(({ fault, status }) => fault === null && status === 200);
  // Such a text is not the whole file as it is stored, so saving it from the editor would lose something.
  const isLossy = findings.some(({ code }) => code === 'wrong-encoding' || code === 'too-large');
  const facts = [
    new Date(report.auditedAt).toLocaleString(code === 'en' ? 'en-GB' : code, {
      dateStyle: 'long',
      timeStyle: 'short',
    }),
    `robots.txt: ${words.states[robots.state]} (${words.outcome(robots)})`,
    read.length > 0 &&
      words.sitemapsRead(
        read.length,
        read.reduce((sum, { urlCount }) => sum + urlCount, 0),
      ),
  ];
  return (
    <>
      <div class="card-head report-head">
        <div>
          <h2>{report.site}</h2>
          <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <DownloadButton
          kind="small"
          label={texts.saveReport}
          name="robots-audit.json"
          text={`${toJson({ version: AUDIT_FORMAT_VERSION, sites: [report] })}\n`}
        />
      </div>
      <Answers answers={report.answers} />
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
            {origins.map((other) => (
              <li key={other.origin}>
                <strong>{other.origin}</strong> · robots.txt: {words.states[other.state]} ·{' '}
                {words.stances[other.stance]}
              </li>
            ))}
          </ul>
        </Card>
      )}
      <PatchCard report={report} />
    </>
  );
}
