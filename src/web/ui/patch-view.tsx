import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { visible } from '../../messages.ts';
import { Scroller } from './card.tsx';
import { MOST_LINES, PartNote } from './file-preview.tsx';

const HEADER_LINES = 2;
const KINDS: Record<string, string> = { '+': 'added success', '-': 'removed error', '@': 'hunk' };

export function PatchView({ patch, label }: { patch: string; label: string }): JSX.Element {
  return useMemo(() => {
    const lines = patch.trimEnd().split(/\r?\n/).slice(HEADER_LINES);
    const shown = lines.slice(0, MOST_LINES).map((line, index) => (
      <span key={index} class={KINDS[line.charAt(0)]}>
        {`${visible(line)}\n`}
      </span>
    ));
    return (
      <>
        <Scroller label={label} class="code">
          <pre class="patch">{shown}</pre>
        </Scroller>
        <PartNote shown={shown.length} total={lines.length} />
      </>
    );
  }, [patch, label]);
}
