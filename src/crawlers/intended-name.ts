import { misspeltNames } from './former-names.ts';
import { crawlers } from './registry.ts';

/** A name without case, spaces and punctuation. */
function skeleton(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const bySkeleton = new Map<string, string | null>([
  ...Object.entries(misspeltNames).map(([name, meant]) => [skeleton(name), meant] as const),
  ...crawlers.map(({ token }) => [skeleton(token), token] as const),
]);

/** Whether a name is a listed misspelling, or differs from a current name only in spaces and punctuation. */
export function isKnownMisspelling(name: string): boolean {
  return bySkeleton.has(skeleton(name));
}

/** The current name that such a misspelling stands for, if there is one. */
export function intendedName(name: string): string | null {
  return bySkeleton.get(skeleton(name)) ?? null;
}
