import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Target } from './file-names.ts';

/** Takes files that are dropped anywhere in the window while `view` is shown. Says whether some are held over it. */
export function usePageDrop(
  view: RefObject<HTMLElement | null>,
  onDrop: (items: DataTransferItem[], target: Target) => void,
): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useLayoutEffect(() => {
    // A view stays mounted, and hidden, while another is shown.
    const isForView = ({ dataTransfer }: DragEvent): boolean =>
      dataTransfer?.types.includes('Files') === true && view.current?.closest('[hidden]') === null;
    const drop = (event: DragEvent): void => {
      setOver(false);
      if (!isForView(event)) return;
      const card = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-takes]') : null;
      latest.current([...(event.dataTransfer?.items ?? [])], card?.dataset.takes as Target);
    };
    const mounted = new AbortController();
    const { signal } = mounted;
    addEventListener('dragover', (event) => setOver(isForView(event)), { signal });
    addEventListener('dragleave', () => setOver(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => mounted.abort();
  }, []);
  return isOver;
}
