import type { ComponentChildren, JSX } from 'preact';
import { Notice } from '../../internal.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { logFailureText } from '../logs/failure.ts';

interface ResultOfProps<Value> {
  analysis: { value?: Value | undefined; error?: unknown; isCurrent: boolean } | null;
  children(value: Value, isCurrent: boolean): ComponentChildren;
}

/** A job's result, its refusal, or that it is being worked on. An outdated result fades until the new one comes. */
export function ResultOf<Value>({ analysis, children }: ResultOfProps<Value>): JSX.Element {
  const language = useLanguage();
  const { working } = useTools();
  if (analysis === null) return <p class="working">{working}</p>;
  return (
    <div class="stack outcome" aria-busy={!analysis.isCurrent}>
      {analysis.value === undefined ? (
        <Notice tone="error">{logFailureText(analysis.error, language)}</Notice>
      ) : (
        children(analysis.value, analysis.isCurrent)
      )}
    </div>
  );
}
