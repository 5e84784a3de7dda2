import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Edit, LintFinding } from '../../index.ts';
import { gravestFirst } from '../../index.ts';
import { describeFinding } from '../../messages.ts';
import { analyse, useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import type { Editor, LineRemark } from '../editor/editor.ts';
import { Button } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Effects } from '../ui/effects.tsx';
import { failureText } from '../ui/files.ts';
import { FindingList } from '../ui/findings.tsx';
import { ResultOf } from '../ui/result-of.tsx';
import { Tally } from '../ui/tally.tsx';
import { Notice } from '../ui/text.tsx';

/** How a repair ended. It is shown for as long as the editor holds `text`. */
type Attempt = { text: string } & ({ edit: Edit } | { error: unknown });

export function FindingsPanel({ editor, text }: { editor: Editor; text: string }): JSX.Element {
  const { catalog } = useLanguage();
  const texts = useTools().edit.findings;
  const analysis = useAnalysis('lint', [text]);
  const found = analysis?.value;
  const findings = useMemo(() => found?.toSorted(gravestFirst) ?? [], [found]);
  const [attempt, setAttempt] = useState<Attempt | null>(null);

  /** Repairs one finding, or all that is safe. Line edits fit only the text that they were found in. */
  const repair = async (finding?: LintFinding): Promise<void> => {
    const base = finding === undefined ? editor.text : analysis?.args[0];
    if (base !== editor.text) return;
    try {
      const edit = await (finding === undefined ? analyse('fix', base) : analyse('repair', base, finding));
      if (base !== editor.text) return;
      editor.replace(edit.text);
      setAttempt({ text: editor.text, edit });
    } catch (error) {
      setAttempt({ text: base, error });
    }
  };

  useEffect(() => {
    if (analysis?.args[0] !== editor.text) return;
    const remarks = findings.flatMap((finding): LineRemark[] => {
      const { line, severity } = finding;
      const { problem, remedy } = describeFinding(finding, catalog);
      const actions = finding.repair === undefined ? [] : [{ name: texts.repair, apply: () => repair(finding) }];
      return line === null ? [] : [{ line, severity, message: `${problem} ${remedy}`, actions }];
    });
    editor.setRemarks(remarks);
  }, [editor, findings, catalog, texts]);

  const repairButton = (finding: LintFinding): JSX.Element | undefined =>
    finding.repair && (
      <Button kind="small" disabled={!analysis?.isCurrent} onClick={() => repair(finding)}>
        {texts.repair}
      </Button>
    );
  return (
    <Card title={texts.title} actions={<Tally findings={findings} />}>
      <div class="stack panel-body">
        {attempt?.text === text && <AttemptNotice attempt={attempt} onUndo={() => editor.undo()} />}
        <ResultOf analysis={analysis}>
          {() =>
            findings.length === 0 ? (
              <Notice tone="success">{texts.none}</Notice>
            ) : (
              <FindingList findings={findings} onLine={(line) => editor.goToLine(line)} actionFor={repairButton} />
            )
          }
        </ResultOf>
      </div>
      {findings.some((finding) => finding.repair !== undefined) && (
        <div class="row">
          <Button onClick={() => repair()}>{texts.repairSafe}</Button>
        </div>
      )}
    </Card>
  );
}

function AttemptNotice({ attempt, onUndo }: { attempt: Attempt; onUndo(): void }): JSX.Element {
  const language = useLanguage();
  const texts = useTools().edit.findings;
  const box = useRef<HTMLDivElement>(null);
  // The button that was pressed is about to go, and the user should see what it did.
  useEffect(() => box.current?.focus(), [attempt]);
  return (
    <div class="stack tight attempt" ref={box} tabIndex={-1}>
      {'error' in attempt && <Notice tone="error">{failureText(attempt.error, language)}</Notice>}
      {'edit' in attempt && attempt.edit.patch === null && <Notice tone="info">{texts.nothingSafe}</Notice>}
      {'edit' in attempt && attempt.edit.patch !== null && (
        <>
          <Notice tone="success">
            <div class="card-head">
              {attempt.edit.changes.length + attempt.edit.other.length === 0 ? texts.repairedQuietly : texts.repaired}
              <Button kind="small" icon="undo" onClick={onUndo}>
                {texts.undoRepair}
              </Button>
            </div>
          </Notice>
          <Effects {...attempt.edit} />
        </>
      )}
    </div>
  );
}
