import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Policy, parsePolicy, RobotsproofError } from '../../index.ts';
import { useLanguage } from '../app/language.ts';
import type { ViewProps } from '../app/views.ts';
import { Button, DownloadButton, OpenButton } from '../ui/buttons.tsx';
import { failureText, readTextFile } from '../ui/files.ts';
import { Notice } from '../ui/text.tsx';
import type { Form } from './form.ts';
import { POLICY_FILE_NAME, PolicyImport } from './policy-import.tsx';

/** What came of opening a file that was no policy. */
type Opened = { robots: string } | { failure: unknown };

/** Opens a chosen or dropped file. `onPolicy` says whether it took the policy. */
export function useOpenedFile(onPolicy: (policy: Policy) => boolean): [Opened | null, (file: File) => Promise<void>] {
  const language = useLanguage();
  const [opened, setOpened] = useState<Opened | null>(null);
  const open = async (file: File): Promise<void> => {
    let text = '';
    try {
      text = await readTextFile(file, language);
      onPolicy(parsePolicy(text));
      setOpened(null);
    } catch (failure) {
      const isRobots = failure instanceof RobotsproofError && failure.code === 'policy-is-robots-txt';
      setOpened(isRobots ? { robots: text } : { failure });
    }
  };
  return [opened, open];
}

const KEYS_WITHOUT_FIELD = ['license', 'contentUsage', 'expect', 'environments'] as const;

interface PolicyFileProps extends Pick<ViewProps, 'openInEditor'> {
  form: Form;
  json: string;
  opened: Opened | null;
  onFile(file: File): void;
  onPolicy(policy: Policy): boolean;
  onSaved(): void;
}

export function PolicyFile({
  form,
  json,
  opened,
  onFile,
  onPolicy,
  onSaved,
  openInEditor,
}: PolicyFileProps): JSX.Element {
  const language = useLanguage();
  const texts = language.page.generate;
  const kept = KEYS_WITHOUT_FIELD.filter((key) => form.rules[key] !== undefined);
  const answer = useRef<HTMLDivElement>(null);
  // A file may have been dropped far from here.
  useEffect(() => answer.current?.focus(), [opened]);
  return (
    <>
      <div class="policy-file">
        <p class="hint">{kept.length === 0 ? texts.policyHint : texts.keptKeys(kept.join(', '))}</p>
        <div class="row">
          <DownloadButton kind="quiet" label={texts.savePolicy} name={POLICY_FILE_NAME} text={json} onSaved={onSaved} />
          <OpenButton kind="quiet" label={texts.loadPolicy} onFile={onFile} />
        </div>
      </div>
      {opened !== null && (
        <div ref={answer} tabIndex={-1}>
          {'failure' in opened ? (
            <Notice tone="error">{failureText(opened.failure, language)}</Notice>
          ) : (
            <div class="card stack">
              <p>{texts.importing.offer}</p>
              <PolicyImport key={opened} text={opened.robots} onPolicy={onPolicy} />
              <div class="row">
                <Button kind="quiet" icon="edit" onClick={() => openInEditor({ text: opened.robots })}>
                  {language.page.openInEditor}
                </Button>
              </div>
            </div>
          )}
        </div>
      )}
    </>
  );
}
