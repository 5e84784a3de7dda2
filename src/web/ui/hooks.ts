import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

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
