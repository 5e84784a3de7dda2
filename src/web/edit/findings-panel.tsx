import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { applyEdits, type LintFinding } from '../../index.ts';
import { analyse, useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import type { Editor, LineRemark } from '../editor/editor.ts';
import { Button } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Effects } from '../ui/effects.tsx';
import { failureText } from '../ui/files.ts';
import { FindingList, findingOnPage } from '../ui/findings.tsx';
import { useSingleClicks } from '../ui/hooks.ts';
import { ResultOf } from '../ui/result-of.tsx';
import { Tally } from '../ui/tally.tsx';
import { Notice } from '../ui/text.tsx';
import { type Effect, effectSentences, RepairOffer } from './repair-offer.tsx';

/** How a repair ended. One that changed nothing is shown for as long as the editor holds `text`. */
type Attempt = { effect: Effect } | { text: string; error?: unknown };

export function FindingsPanel({ editor, text }: { editor: Editor; text: string }): JSX.Element {
  const language = useLanguage();
  const texts = useTools().edit.findings;
  const analysis = useAnalysis('review', [text]);
  const { findings = [], offers } = analysis?.value ?? {};
  const reviewed = analysis?.args[0] ?? '';
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const passOverSecondClick = useSingleClicks();

  /** A repair fits only the text that it was found in. */
  const replace = (base: string, repaired: string, effect: Effect): void => {
    if (base !== editor.text) return;
    editor.replace(repaired, { isRepair: true });
    setAttempt({ effect });
  };
  const repair = (finding: LintFinding, effect: Effect): void =>
    replace(reviewed, applyEdits(reviewed, finding.repair ?? []), effect);
  const repairAllSafe = (): Promise<void> =>
    analyse('fix', text).then(
      (edit) => (edit.patch === null ? setAttempt({ text }) : replace(text, edit.text, edit)),
      (error) => setAttempt({ text, error }),
    );

  const remarkOn = (finding: LintFinding): LineRemark | [] => {
    const { line, severity, column = 1, endColumn = Number.POSITIVE_INFINITY } = finding;
    if (line === null) return [];
    const { problem, remedy } = findingOnPage(finding, language);
    const remark = { line, column, endColumn, severity, message: `${problem} ${remedy}` };
    const { changes, other = [] } = offers?.get(finding) ?? {};
    if (!changes) return remark;
    const [gravest = texts.noEffect] = effectSentences({ changes, other }, language.catalog);
    const actions = [{ name: texts.repair, apply: () => repair(finding, { changes, other }) }];
    return { ...remark, message: `${remark.message}\n${texts.ifRepaired} ${gravest}`, actions };
  };
  useEffect(() => {
    if (reviewed === editor.text) editor.setRemarks(findings.flatMap(remarkOn));
  }, [editor, analysis?.value, language]);

  const offerFor = (finding: LintFinding): JSX.Element | undefined => {
    const offer = offers?.get(finding);
    return (
      offer && (
        <RepairOffer
          offer={offer}
          text={reviewed}
          disabled={reviewed !== text}
          onRepair={(effect) => repair(finding, effect)}
        />
      )
    );
  };
  const isAttemptCurrent = attempt !== null && ('effect' in attempt ? editor.canTakeBack : attempt.text === text);
  return (
    <Card title={texts.title} actions={<Tally findings={findings} />}>
      <div class="stack panel-body" onClickCapture={passOverSecondClick}>
        {isAttemptCurrent && <AttemptNotice attempt={attempt} onUndo={() => editor.takeBackRepair()} />}
        <ResultOf analysis={analysis}>
          {() =>
            findings.length === 0 ? (
              <Notice tone="success">{texts.none}</Notice>
            ) : (
              <FindingList findings={findings} onLine={(line) => editor.goToLine(line)} actionFor={offerFor} />
            )
          }
        </ResultOf>
      </div>
      {Boolean(offers?.size) && (
        <div class="row" onClickCapture={passOverSecondClick}>
          <Button onClick={repairAllSafe}>{texts.repairSafe}</Button>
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
  useLayoutEffect(() => box.current?.focus(), [attempt]);
  return (
    <div class="stack tight attempt" ref={box} tabIndex={-1}>
      {'error' in attempt && <Notice tone="error">{failureText(attempt.error, language)}</Notice>}
      {'text' in attempt && !('error' in attempt) && <Notice tone="info">{texts.nothingSafe}</Notice>}
      {'effect' in attempt && (
        <>
          <Notice tone="success">
            <div class="card-head">
              {attempt.effect.changes.length + attempt.effect.other.length === 0
                ? texts.repairedQuietly
                : texts.repaired}
              <Button kind="small" icon="undo" onClick={onUndo}>
                {texts.undoRepair}
              </Button>
            </div>
          </Notice>
          <Effects {...attempt.effect} />
        </>
      )}
    </div>
  );
}
