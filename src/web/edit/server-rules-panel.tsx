import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ServerTarget } from '../../index.ts';
import { describeServerRules } from '../../index.ts';
import { useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { CopyButton, DownloadButton } from '../ui/buttons.tsx';
import { Scroller } from '../ui/card.tsx';
import { SelectField } from '../ui/fields.tsx';
import { ResultOf } from '../ui/result-of.tsx';

const SERVERS: Record<ServerTarget, string> = {
  nginx: 'nginx',
  apache: 'Apache',
  caddy: 'Caddy',
  cloudflare: 'Cloudflare',
};

export function ServerRulesPanel({ text }: { text: string }): JSX.Element {
  const { catalog } = useLanguage();
  const texts = useTools().edit.server;
  const [target, setTarget] = useState<ServerTarget>('nginx');
  const analysis = useAnalysis('exportServerRules', [text, target]);
  return (
    <>
      <div class="row">
        <SelectField<ServerTarget> label={texts.target} options={SERVERS} value={target} onChange={setTarget} />
      </div>
      <ResultOf analysis={analysis}>
        {(rules, isCurrent) => (
          <div class="halves">
            <div class="stack">
              <Scroller label={texts.snippet} class={`code ${rules.target}`}>
                <pre>{rules.text}</pre>
              </Scroller>
              <div class="row">
                <DownloadButton
                  label={texts.download}
                  name={`robotsproof-${rules.target}.${rules.target === 'cloudflare' ? 'txt' : 'conf'}`}
                  text={rules.text}
                  disabled={!isCurrent}
                />
                <CopyButton label={texts.copy} text={rules.text} disabled={!isCurrent} />
              </div>
            </div>
            <div class="stack tight">
              <strong>{catalog.serverRules.placement[rules.target]}</strong>
              <ul class="points">
                {describeServerRules(rules, catalog).map((sentence) => (
                  <li key={sentence}>{sentence}</li>
                ))}
              </ul>
            </div>
          </div>
        )}
      </ResultOf>
    </>
  );
}
