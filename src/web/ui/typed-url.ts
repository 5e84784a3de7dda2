import { requestPath } from '../../core/url.ts';

/** The path that a crawler would ask for, or null if this is no address. */
export function pathOf(url: string): string | null {
  try {
    return requestPath(url);
  } catch {
    return null;
  }
}
