import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ImportedPolicy, policyJson } from '../../index.ts';
import { LANGUAGES, shorten, visible } from '../../messages.ts';
import { useLanguage } from '../app/language.ts';
import { Button, DownloadButton } from '../ui/buttons.tsx';
import { failureText, LoadFailure } from '../ui/files.ts';
import { LineButton, LongList } from '../ui/findings.tsx';
import { Notice } from '../ui/text.tsx';

export const POLICY_FILE_NAME = 'robots-policy.json';

interface PolicyImportProps {
  /** A robots.txt. */
  text: string;
  /** Takes the policy, and says whether it did. Without this, the policy is offered as a file. */
  onPolicy?(policy: ImportedPolicy['policy']): boolean;
}

/** Makes a policy from a robots.txt. The importer and its sentences are loaded only when asked for. */
export function PolicyImport({ text, onPolicy }: PolicyImportProps): JSX.Element {
  const language = useLanguage();
  const texts = language.page.generate;
  const [outcome, setOutcome] = useState<{ text: string; imported?: ImportedPolicy; failure?: string } | null>(null);
  const { imported, failure } = outcome?.text === text ? outcome : {};

  const run = async (): Promise<void> => {
    let { catalog } = language;
    try {
      const [{ analyse }, whole] = await Promise.all([
        import('../analysis/client.ts'),
        LANGUAGES[language.code].catalog(),
      ]).catch(() => {
        throw new LoadFailure();
      });
      catalog = whole;
      const result = await analyse('importPolicy', text);
      if (onPolicy?.(result.policy) ?? true) setOutcome({ text, imported: result });
    } catch (error) {
      setOutcome({ text, failure: failureText(error, { ...language, catalog }) });
    }
  };
  return (
    <>
      {imported === undefined && (
        <div class="row">
          <Button disabled={text === ''} onClick={run}>
            {texts.importing.start}
          </Button>
        </div>
      )}
      {failure !== undefined && <Notice tone="error">{failure}</Notice>}
      <div role="status">{imported !== undefined && <Proof leftOut={imported.leftOut} />}</div>
      {imported !== undefined && onPolicy === undefined && (
        <div class="row">
          <DownloadButton label={texts.savePolicy} name={POLICY_FILE_NAME} text={policyJson(imported.policy)} />
        </div>
      )}
    </>
  );
}

function Proof({ leftOut }: Pick<ImportedPolicy, 'leftOut'>): JSX.Element {
  const texts = useLanguage().page.generate.importing;
  return (
    <Notice tone={leftOut.length === 0 ? 'success' : 'warning'}>
      <p>{texts.proved}</p>
      {leftOut.length > 0 && <p>{texts.leftOut}</p>}
      <LongList items={leftOut} class="left-out">
        {({ line, text }) => (
          <li>
            <LineButton line={line} /> <code>{visible(shorten(text))}</code>
          </li>
        )}
      </LongList>
    </Notice>
  );
}
