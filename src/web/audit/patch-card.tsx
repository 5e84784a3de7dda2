import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AuditWords } from '../../messages.ts';
import type { EditResult, SiteReport } from '../../report.ts';
import { editView } from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { CopyButton, DownloadButton } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Effects } from '../ui/effects.tsx';
import { FilePreview } from '../ui/file-preview.tsx';
import { FindingList } from '../ui/findings.tsx';
import { NextSteps } from '../ui/next-steps.tsx';
import { PatchView } from '../ui/patch-view.tsx';

/** What the patch does to the sitemaps' URLs. */
function inSitemaps({ sitemapEffects, sitemapUrls }: EditResult, words: AuditWords['patch']): string[] {
  if (sitemapEffects.length === 0) return sitemapUrls === 0 ? [] : [words.noSitemapEffect(sitemapUrls)];
  return sitemapEffects.map((effect) => words.sitemapEffect(effect, sitemapUrls));
}

export function PatchCard({ report }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  const { headings, patch: words } = catalog.audit;
  const tools = useTools();
  const texts = tools.audit;
  const [hasSaved, setHasSaved] = useState(false);
  const { patch, fixedText, edit } = report;
  if (patch === null || fixedText === null || edit === null) return <Card title={headings.patch}>{words.none}</Card>;
  const saving = { text: fixedText, onSaved: () => setHasSaved(true) };
  return (
    <Card title={headings.patch}>
      <p>{editView(edit, report, catalog).intro}</p>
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
      <h3>{tools.edit.presets.effects}</h3>
      {edit.changes.length === 0 && <p>{words.noEffect}</p>}
      <Effects {...edit} />
      {inSitemaps(edit, words).map((sentence) => (
        <p key={sentence} class="hint">
          {sentence}
        </p>
      ))}
      <FindingList findings={edit.notes} />
    </Card>
  );
}
