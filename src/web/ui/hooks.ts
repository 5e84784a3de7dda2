import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** What `load` gives. While new keys are being loaded, the earlier value stays. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  keys: readonly unknown[],
): { value: Value | null; hasFailed: boolean } {
  const [state, setState] = useState({ value: null as Value | null, hasFailed: false });
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value, hasFailed: false }),
      () => isWanted && setState(({ value }) => ({ value, hasFailed: true })),
    );
    return () => {
      isWanted = false;
    };
  }, keys);
  return state;
}

/** `value`, once it has stood still for `delay` milliseconds. */
export function useSettled<Value>(value: Value, delay: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return delay === 0 ? value : settled;
}

/** Has the browser ask before the page is left. */
export function useLeaveWarning(hasUnsavedWork: boolean): void {
  useLayoutEffect(() => {
    if (!hasUnsavedWork) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasUnsavedWork]);
}

const SLOWEST_DOUBLE_CLICK = 800;
const HAND_TREMOR = 5;

/** A capturing handler that stops the second click of a double click, which would hit whatever the first brought. */
export function useSingleClicks(): (click: MouseEvent) => void {
  const last = useRef<MouseEvent | null>(null);
  return (click) => {
    const first = last.current;
    const isByPointer = click.detail > 0;
    const isSoon = first !== null && click.timeStamp - first.timeStamp < SLOWEST_DOUBLE_CLICK;
    if (isByPointer && isSoon && Math.hypot(click.x - first.x, click.y - first.y) < HAND_TREMOR)
      click.stopPropagation();
    else last.current = click;
  };
}
