import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Reading } from './reading.ts';

/** On a phone the result is below the screen. After a call of `show`, the next reading and its end are scrolled to. */
export function useResultInSight(
  reading: Reading | null,
): [result: RefObject<HTMLDivElement | null>, show: () => void] {
  const result = useRef<HTMLDivElement>(null);
  const isWanted = useRef(false);
  useEffect(() => {
    if (!isWanted.current || reading === null || result.current === null) return;
    isWanted.current = reading.stage === 'reading';
    const isTyping = document.activeElement?.matches('textarea, input[type="text"]');
    const { top } = result.current.getBoundingClientRect();
    if (!isTyping && (top < 0 || top > innerHeight * 0.7)) result.current.scrollIntoView();
  }, [reading?.stage]);
  const show = (): void => {
    isWanted.current = true;
  };
  return [result, show];
}
