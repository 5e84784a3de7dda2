import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ToolTexts } from '../../messages.ts';
import { shorten } from '../../messages.ts';
import type { CellExplanation } from '../../report.ts';
import { useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import type { Editor } from '../editor/editor.ts';
import { Button } from '../ui/buttons.tsx';
import { ResultOf } from '../ui/result-of.tsx';
import { Rule, Verdict } from '../ui/verdict.tsx';
import type { Cell } from './url-grid.tsx';

function whyThisGroup({ group, reason }: CellExplanation, texts: ToolTexts['why']): string {
  if (reason === 'robots-txt') return texts.robotsTxt;
  if (group === null) return texts.noGroup;
  const line = group.lines[0] ?? 1;
  const chosen = group.via === 'fallback' ? texts.fallback(shorten(group.agent), line) : texts[group.via](line);
  return [chosen, group.lines.length > 1 && texts.merged, reason === 'no-matching-rule' && texts.noRule]
    .filter(Boolean)
    .join(' ');
}

interface CellDetailsProps {
  editor: Editor;
  text: string;
  cell: Cell;
  onClose(): void;
}

/** Why a crawler may or may not fetch a URL. The deciding line is marked in the editor meanwhile. */
export function CellDetails({ editor, text, cell, onClose }: CellDetailsProps): JSX.Element {
  const { page } = useLanguage();
  const texts = useTools().why;
  const analysis = useAnalysis('explainCell', [text, cell.url, cell.agent]);
  const line = analysis?.isCurrent ? (analysis.value?.rule?.line ?? null) : null;
  useEffect(() => {
    editor.markLine(line);
    return () => editor.markLine(null);
  }, [editor, line]);
  const box = useRef<HTMLDivElement>(null);
  // On a small screen the answer would stand out of sight. Typing in the editor must not scroll, so the text is no key.
  useEffect(() => {
    box.current?.closest('.cell-details')?.scrollIntoView({ block: 'nearest' });
  }, [analysis?.args[1], analysis?.args[2]]);
  const goToLine = (number: number): void => editor.goToLine(number);
  return (
    <ResultOf analysis={analysis}>
      {(why) => (
        <div class="stack tight" ref={box}>
          <div class="row">
            <Verdict allowed={why.allowed} />
            <strong>{why.agent === '*' ? page.anyOther : shorten(why.agent)}</strong>
            <code>{shorten(analysis?.args[1] ?? '')}</code>
            <Button kind="quiet" icon="cross" onClick={onClose}>
              {texts.close}
            </Button>
          </div>
          <p>{whyThisGroup(why, texts)}</p>
          {why.rule !== null && (
            <p>
              <Rule rule={why.rule} onLine={goToLine} />{' '}
              {why.rival === null ? texts.longest : why.isTie ? texts.tie : texts.longer}
            </p>
          )}
          {why.rival !== null && (
            <p>
              <Rule rule={why.rival} onLine={goToLine} /> {texts.lost}
            </p>
          )}
          {why.assumed && <p class="hint">{texts.assumed}</p>}
        </div>
      )}
    </ResultOf>
  );
}
