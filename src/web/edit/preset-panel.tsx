import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AppliedPreset, PresetName } from '../../index.ts';
import { useAnalysis } from '../analysis/client.ts';
import { useTools } from '../app/language.ts';
import type { Editor } from '../editor/editor.ts';
import { Button } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Effects } from '../ui/effects.tsx';
import { FindingList } from '../ui/findings.tsx';
import { PatchView } from '../ui/patch-view.tsx';
import { ResultOf } from '../ui/result-of.tsx';
import { Notice } from '../ui/text.tsx';

export function PresetPanel({ editor, text }: { editor: Editor; text: string }): JSX.Element {
  const { edit, presets } = useTools();
  const texts = edit.presets;
  const [chosen, setChosen] = useState<PresetName | null>(null);
  const [acceptedText, setAcceptedText] = useState<string | null>(null);
  const analysis = useAnalysis('applyPreset', chosen === null ? null : [text, chosen]);
  const buttons = useRef<HTMLDivElement>(null);
  const close = (): void => {
    buttons.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    setChosen(null);
  };
  const accept = (applied: AppliedPreset): void => {
    editor.replace(applied.text);
    setAcceptedText(editor.text);
    close();
  };
  return (
    <Card title={texts.title} hint={texts.hint}>
      <div class="row" ref={buttons}>
        {(Object.keys(presets) as PresetName[]).map((name) => (
          <button
            key={name}
            type="button"
            class="button chip"
            aria-pressed={name === chosen}
            onClick={() => setChosen(name === chosen ? null : name)}
          >
            {presets[name]} <code>{name}</code>
          </button>
        ))}
      </div>
      <div role="status">
        {chosen === null && acceptedText === text && <Notice tone="success">{texts.applied}</Notice>}
      </div>
      {chosen !== null && (
        <ResultOf analysis={analysis}>
          {(applied, isCurrent) =>
            applied.patch === null ? (
              <Notice tone="success">{texts.nothingToDo}</Notice>
            ) : (
              <>
                <div class="halves">
                  <div class="stack tight">
                    <h3>{texts.patch}</h3>
                    <PatchView patch={applied.patch} label={texts.patch} />
                  </div>
                  <div class="stack tight">
                    <h3>{texts.effects}</h3>
                    <Effects {...applied} />
                    <FindingList findings={applied.findings} />
                  </div>
                </div>
                <div class="row">
                  <Button kind="primary" icon="check" disabled={!isCurrent} onClick={() => accept(applied)}>
                    {texts.accept}
                  </Button>
                  <Button onClick={close}>{texts.cancel}</Button>
                </div>
              </>
            )
          }
        </ResultOf>
      )}
    </Card>
  );
}
