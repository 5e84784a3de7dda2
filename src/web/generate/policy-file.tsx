import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { generate, parsePolicy } from '../../index.ts';
import { useLanguage } from '../app/language.ts';
import { DownloadButton, OpenButton } from '../ui/buttons.tsx';
import { failureText, readTextFile } from '../ui/files.ts';
import { Notice } from '../ui/text.tsx';
import { type Form, toForm } from './form.ts';

interface PolicyFileProps {
  json: string;
  hasUnsavedWork: boolean;
  onSaved(): void;
  onLoad(form: Form): void;
}

export function PolicyFile({ json, hasUnsavedWork, onSaved, onLoad }: PolicyFileProps): JSX.Element {
  const language = useLanguage();
  const texts = language.page.generate;
  const [failure, setFailure] = useState<unknown>(null);
  const load = async (file: File): Promise<void> => {
    try {
      const policy = parsePolicy(await readTextFile(file, language));
      // The form cannot hold every contradiction, so it is refused here instead of being settled in silence.
      generate(policy);
      setFailure(null);
      if (!hasUnsavedWork || confirm(texts.replaceForm)) onLoad(toForm(policy));
    } catch (error) {
      setFailure(error);
    }
  };
  return (
    <>
      <div class="policy-file">
        <p class="hint">{texts.policyHint}</p>
        <div class="row">
          <DownloadButton
            kind="quiet"
            label={texts.savePolicy}
            name="robots-policy.json"
            text={json}
            onSaved={onSaved}
          />
          <OpenButton kind="quiet" label={texts.loadPolicy} onFile={load} />
        </div>
      </div>
      {failure !== null && <Notice tone="error">{failureText(failure, language)}</Notice>}
    </>
  );
}
