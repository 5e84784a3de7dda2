import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type EditedAccess, splitManaged } from '../../index.ts';
import { FindingList, Notice, PatchView, type TrapControls, trapId } from '../../internal.ts';
import { type LogReport, trapEdits } from '../../logs.ts';
import { useAnalysis } from '../analysis/client.ts';
import { useTools } from '../app/language.ts';
import { CopyButton, DownloadButton, OpenButton } from '../ui/buttons.tsx';
import { CheckField } from '../ui/fields.tsx';
import { NextSteps } from '../ui/next-steps.tsx';
import { ResultOf } from '../ui/result-of.tsx';
import { type Rules, RulesFailure } from './rules-card.tsx';

/** What the owner has chosen to close. It is kept apart from the report, which is made anew after each change. */
export interface Closing {
  rules: Rules;
  ticked: readonly string[];
  /** The owner says that the site has no robots.txt. */
  hasNoFile: boolean;
  tick(id: string, isTicked: boolean): void;
  setNoFile(hasNoFile: boolean): void;
}

export function useClosing(rules: Rules): Closing {
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const [hasNoFile, setNoFile] = useState(false);
  const tick = (id: string, isTicked: boolean): void =>
    setTicked((old) => (isTicked ? [...old, id] : old.filter((other) => other !== id)));
  return { rules, ticked, hasNoFile, tick, setNoFile };
}

export function trapControls(traps: LogReport['traps'], closing: Closing): TrapControls {
  return {
    tick: ({ id, path }) => <Tick id={id} path={path} closing={closing} />,
    newFile: <NewFile traps={traps} closing={closing} />,
  };
}

function Tick({ id, path, closing }: { id: string; path: string; closing: Closing }): JSX.Element {
  const texts = useTools().logs.closing;
  return (
    <CheckField
      label={texts.tick(path)}
      checked={closing.ticked.includes(id)}
      onChange={(checked) => closing.tick(id, checked)}
    />
  );
}

function NewFile({ traps, closing }: { traps: LogReport['traps']; closing: Closing }): JSX.Element {
  const { closing: texts, openRules } = useTools().logs;
  const { rules, ticked, hasNoFile } = closing;
  const edits = useMemo(() => trapEdits(traps.filter((trap) => ticked.includes(trapId(trap)))), [traps, ticked]);
  // A file made from nothing would replace the owner's real one, so the owner must say that there is none.
  const before = rules.given ?? (hasNoFile ? '' : undefined);
  const analysis = useAnalysis('editAccess', before === undefined || edits.length === 0 ? null : [before, edits]);
  return (
    <>
      <h3>{texts.title}</h3>
      {edits.length === 0 && <p>{texts.tickSome}</p>}
      {edits.length > 0 && rules.given === undefined && (
        <>
          {!hasNoFile && <p>{texts.needsRules}</p>}
          <div class="row">
            <OpenButton label={openRules} onFile={rules.open} />
            <CheckField label={texts.hasNone} checked={hasNoFile} onChange={closing.setNoFile} />
          </div>
          <RulesFailure rules={rules} />
        </>
      )}
      {edits.length > 0 && before !== undefined && (
        <ResultOf analysis={analysis}>{(edit, isCurrent) => <Edited edit={edit} isCurrent={isCurrent} />}</ResultOf>
      )}
    </>
  );
}

function Edited({ edit, isCurrent }: { edit: EditedAccess; isCurrent: boolean }): JSX.Element {
  const tools = useTools();
  const texts = tools.logs.closing;
  const [saved, setSaved] = useState<string | null>(null);
  // A CDN adds its own block each time it serves the file.
  const { managed, own } = useMemo(() => splitManaged(edit.text), [edit]);
  const saving = { text: own, disabled: !isCurrent, onSaved: () => setSaved(own) };
  if (edit.patch === null) return <Notice tone="success">{tools.edit.presets.nothingToDo}</Notice>;
  return (
    <>
      <PatchView patch={edit.patch} label={texts.changed} />
      <FindingList findings={edit.findings} />
      <div class="row">
        <DownloadButton kind="primary" label={texts.download} {...saving} />
        <CopyButton label={texts.copy} {...saving} />
      </div>
      {managed !== '' && <Notice tone="info">{tools.edit.ownPartOnly}</Notice>}
      <div role="status">{saved === own && <NextSteps text={own} />}</div>
    </>
  );
}
