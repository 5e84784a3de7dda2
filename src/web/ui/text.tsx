import type { ComponentChildren, JSX } from 'preact';
import type { Severity } from '../../index.ts';
import { Icon } from './icon.tsx';

export type Tone = Severity | 'success';

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={tone} />
      <div class="stack tight">{children}</div>
    </div>
  );
}

/** One of the page's own sentences, where `backticks` mark code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <>{text.split('`').map((part, index) => (index % 2 === 0 ? part : <code key={part}>{part}</code>))}</>;
}
