import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AuditWords } from '../../messages/codes/audit-words.ts';
import type { EditResult, SiteReport } from '../../report/audit.ts';
import { useLanguage, useTools } from '../texts/context.ts';
import { CopyButton, DownloadButton } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Effects } from '../ui/effects.tsx';
import { FilePreview } from '../ui/file-preview.tsx';
import { FindingList } from '../ui/findings.tsx';
import { NextSteps } from '../ui/next-steps.tsx';
import { PatchView } from '../ui/patch-view.tsx';

function introduction({ site, robots }: SiteReport, edit: EditResult, words: AuditWords['patch']): string[] {
  const sentences = [
    edit.createsFile ? words.creates(`${site}/robots.txt`) : words.edits(robots.url),
    edit.isBehindCdn && words.ownPartOnly,
    edit.repaired.length > 0 && words.repairs(edit.repaired.length),
    edit.presets.length > 0 && words.presets(edit.presets),
    edit.changes.length === 0 && words.noEffect,
    ...edit.sitemapEffects.map((effect) => words.sitemapEffect(effect, edit.sitemapUrls)),
    edit.sitemapEffects.length === 0 && edit.sitemapUrls > 0 && words.noSitemapEffect(edit.sitemapUrls),
  ];
  return sentences.filter((sentence) => sentence !== false);
}

export function PatchCard({ report }: { report: SiteReport }): JSX.Element {
  const { headings, patch: words } = useLanguage().catalog.audit;
  const tools = useTools();
  const texts = tools.audit;
  const [hasSaved, setHasSaved] = useState(false);
  const { patch, fixedText, edit } = report;
  if (patch === null || fixedText === null || edit === null) return <Card title={headings.patch}>{words.none}</Card>;
  const saving = { text: fixedText, onSaved: () => setHasSaved(true) };
  return (
    <Card title={headings.patch}>
      <ul class="points">
        {introduction(report, edit, words).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <div class="halves">
        <div class="stack">
          <h3>{headings.newFile}</h3>
          <FilePreview text={fixedText} label={headings.newFile} />
          <div class="row">
            <DownloadButton kind="primary" {...saving} />
            <CopyButton {...saving} />
          </div>
        </div>
        <div class="stack">
          <h3>{texts.diff}</h3>
          <PatchView patch={patch} label={texts.diff} />
          <div class="row">
            <DownloadButton label={texts.downloadPatch} name="robots.patch" text={patch} />
            <CopyButton label={texts.copyPatch} text={patch} />
          </div>
        </div>
      </div>
      <div role="status">{hasSaved && <NextSteps />}</div>
      {edit.changes.length + edit.other.length > 0 && <h3>{tools.edit.presets.effects}</h3>}
      <Effects {...edit} />
      <FindingList findings={edit.notes} />
    </Card>
  );
}
