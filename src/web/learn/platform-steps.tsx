import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { PLATFORMS, shopifyTemplate } from '../../index.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { CopyButton, DownloadButton } from '../ui/buttons.tsx';
import { Scroller } from '../ui/card.tsx';
import { Prose } from '../ui/text.tsx';

/** How to install a robots.txt on each platform. With the file's `text`, Shopify gets a template of it. */
export function PlatformSteps({ text }: { text?: string }): JSX.Element {
  const { platforms } = useLanguage().catalog;
  const accordion = useId();
  return (
    <div class="platforms">
      {PLATFORMS.map((platform) => (
        <details key={platform} name={accordion}>
          <summary>{platforms[platform].name}</summary>
          <div class="stack tight">
            <ol>
              {platforms[platform].steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            {platform === 'shopify' && text !== undefined && <ShopifyTemplate text={text} />}
          </div>
        </details>
      ))}
    </div>
  );
}

function ShopifyTemplate({ text }: { text: string }): JSX.Element {
  const texts = useTools().guide.install;
  const template = useMemo(() => shopifyTemplate(text), [text]);
  return (
    <>
      <p>
        <Prose text={texts.template} />
      </p>
      <Scroller label="robots.txt.liquid" class="code">
        <pre>{template}</pre>
      </Scroller>
      <div class="row">
        <CopyButton label={texts.copy} text={template} />
        <DownloadButton label={texts.download} name="robots.txt.liquid" text={template} />
      </div>
    </>
  );
}
