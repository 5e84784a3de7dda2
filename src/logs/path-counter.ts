import { shorten } from '../messages/quote.ts';
import type { PathCounts } from '../model/log-report.ts';
import { maskQuery } from '../model/path-masking.ts';
import { mostFrequent, TopCounter } from './top-counter.ts';
import type { Visit } from './visits.ts';

/** A path as a report may show it. Which values are no secret is known only when all logs are read. */
export type Reveal = (path: string) => string;

const [PATHS_SHOWN, LONGEST_PATH] = [10, 300];
/** Masking may join some of the most frequent paths, so more are looked at than are shown. */
const CANDIDATES = 25;

/** The most frequent paths. Those that differ only in values that must be masked count as one. */
export class PathCounter {
  /** Paths without values, and listed ones. */
  private readonly plain: TopCounter;
  /** The others by their form, and once more each by itself. */
  private readonly forms: TopCounter;
  private readonly withValues: TopCounter;

  constructor(capacity: number) {
    this.plain = new TopCounter(capacity);
    this.forms = new TopCounter(capacity);
    this.withValues = new TopCounter(capacity);
  }

  add({ path, hash, form }: Pick<Visit, 'path' | 'hash' | 'form'>, isListed: boolean): void {
    if (form === 0 || isListed) this.plain.add(hash, path);
    else {
      this.forms.add(form, path);
      this.withValues.add(hash, path);
    }
  }

  summary(reveal: Reveal): PathCounts {
    const counts = new Map<string, number>();
    const add = (path: string, count: number): unknown => counts.set(path, (counts.get(path) ?? 0) + count);
    for (const { text, count } of this.plain.top(CANDIDATES)) add(reveal(text), count);
    for (const { text, count } of this.forms.top(CANDIDATES)) add(maskQuery(text), count);
    const frequent = this.withValues.top(CANDIDATES);
    // Where the most frequent are secrets, so are the rest.
    const hasPublic = frequent.some(({ text }) => reveal(text) !== maskQuery(text));
    for (const { text, count } of hasPublic && this.withValues.isExact ? this.withValues.all : frequent) {
      const [shown, form] = [reveal(text), maskQuery(text)];
      if (shown === form) continue;
      add(shown, count);
      add(form, -count);
    }
    const paths = [...counts].map(([text, count]) => ({ text, count })).filter(({ count }) => count > 0);
    return {
      paths: paths
        .sort(mostFrequent)
        .slice(0, PATHS_SHOWN)
        .map(({ text, count }) => ({ path: shorten(text, LONGEST_PATH), requests: count })),
      exact: this.plain.isExact && this.forms.isExact,
    };
  }
}
