import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useLanguage } from '../app/language.ts';
import { Scroller } from './card.tsx';
import { tokensOf } from './syntax.ts';

/** A browser takes seconds to lay out a huge file, so no more lines than these are on the page at once. */
export const MOST_LINES = 2000;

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
  const lines = useMemo(() => text.replace(/\r\n?/g, '\n').split(/(?<=\n)/), [text]);
  const first = markedLine !== null && markedLine > MOST_LINES ? markedLine - MOST_LINES / 2 : 1;
  const shown = useMemo(
    () =>
      lines.slice(first - 1, first - 1 + MOST_LINES).map((line, index) => {
        const number = first + index;
        const isMarked = number === markedLine;
        return (
          <span
            key={number}
            ref={isMarked ? marked : null}
            class={isMarked ? 'line marked' : 'line'}
            data-line={number}
          >
            <ColouredLine text={line} />
          </span>
        );
      }),
    [lines, markedLine],
  );
  return (
    <>
      <Scroller label={label} class="code">
        <pre class="numbered">{shown}</pre>
      </Scroller>
      <PartNote shown={shown.length} total={lines.length} />
    </>
  );
}

export function PartNote({ shown, total }: { shown: number; total: number }): JSX.Element | null {
  const { page } = useLanguage();
  return shown < total ? <p class="hint">{page.partShown(shown, total)}</p> : null;
}
