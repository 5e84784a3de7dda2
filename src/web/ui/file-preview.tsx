import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Scroller } from './card.tsx';
import { tokensOf } from './syntax.ts';

/** Lines past these are shown plain, which keeps a huge file quick. */
const MOST_COLOURED = 1000;

export function ColouredLine({ text }: { text: string }): JSX.Element {
  const parts: ComponentChildren[] = [];
  let shown = 0;
  for (const { from, to, kind } of tokensOf(text)) {
    parts.push(text.slice(shown, from), <span class={`token-${kind}`}>{text.slice(from, to)}</span>);
    shown = to;
  }
  return <>{[...parts, text.slice(shown)]}</>;
}

interface FilePreviewProps {
  text: string;
  label: string;
  markedLine?: number | null;
}

export function FilePreview({ text, label, markedLine = null }: FilePreviewProps): JSX.Element {
  const marked = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (markedLine !== null) marked.current?.scrollIntoView({ block: 'nearest' });
  }, [markedLine]);
  const content = useMemo(() => {
    const lines = text.split(/(?<=\n)/);
    const coloured = lines.slice(0, MOST_COLOURED).map((line, index) => {
      const isMarked = index + 1 === markedLine;
      return (
        <span key={index} ref={isMarked ? marked : null} class={isMarked ? 'line marked' : 'line'}>
          <ColouredLine text={line} />
        </span>
      );
    });
    return [coloured, lines.slice(MOST_COLOURED).join('')];
  }, [text, markedLine]);
  return (
    <Scroller label={label} class="code">
      <pre class="numbered">{content}</pre>
    </Scroller>
  );
}
