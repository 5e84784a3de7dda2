import { visible } from '../messages/quote.ts';

export const EXIT = {
  fine: 0,
  /** A finding at the failing level, a difference, or a failed expectation. */
  found: 1,
  /** The job could not be done, or a comparison is unknown. */
  failed: 2,
} as const;

export function describeFailure(error: unknown): string {
  return visible(error instanceof Error ? error.message : String(error));
}
