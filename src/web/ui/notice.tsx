import type { ComponentChildren, JSX } from 'preact';
import type { Severity } from '../../model/finding.ts';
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
