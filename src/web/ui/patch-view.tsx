import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { visible } from '../../messages/quote.ts';
import { Scroller } from './card.tsx';

/** Lines past these are shown plain, which keeps a huge patch quick. */
const MOST_COLOURED = 2000;
const HEADER_LINES = 2;
const KINDS: Record<string, string> = { '+': 'added success', '-': 'removed error', '@': 'hunk' };

export function PatchView({ patch, label }: { patch: string; label: string }): JSX.Element {
  const content = useMemo(() => {
    const lines = patch.trimEnd().split(/\r?\n/).slice(HEADER_LINES);
    const coloured = lines.slice(0, MOST_COLOURED).map((line, index) => (
      <span key={index} class={KINDS[line.charAt(0)]}>
        {`${visible(line)}\n`}
      </span>
    ));
    return [coloured, lines.slice(MOST_COLOURED).join('\n')];
  }, [patch]);
  return (
    <Scroller label={label} class="code">
      <pre class="patch">{content}</pre>
    </Scroller>
  );
}
