import { type Comparison, compare } from '../../compare/compare.ts';
import { SIZE_LIMIT } from '../../core/codes.ts';
import { requestPath } from '../../core/url.ts';
import { type Rulebook, textOf } from '../rulebook.ts';

const MOST_TRIED = 50;
/** A site can serve each name a file of its own, and the exact comparison of two large ones takes over 100 MB. */
const LARGEST_COMPARED = 64 * 1024;
const RULE = /^[ \t]*(?:dis)?allow[ \t]*:[ \t]*([/*][^\s#]*)/gim;

/** How two copies of a robots.txt differ in behaviour. The rules that only one of them has mostly show it at once. */
export class Difference {
  private readonly copies: [Rulebook, Rulebook];
  private readonly likelyPaths: string[];
  private comparison: Comparison | null | undefined;

  constructor(first: Rulebook, second: Rulebook) {
    this.copies = [first, second];
    const [before, after] = [patternsOf(first), patternsOf(second)];
    const only = (these: Set<string>, others: Set<string>): string[] =>
      [...these].filter((pattern) => !others.has(pattern)).slice(0, MOST_TRIED);
    const patterns = [...only(before, after), ...only(after, before), '/'];
    this.likelyPaths = patterns.map((pattern) =>
      requestPath(pattern.replace(/\$$/, '').replace(/^\*/, '/').replaceAll('*', '')),
    );
  }

  /** They are not known to treat any crawler differently. */
  get isNone(): boolean {
    return this.exact()?.verdict !== 'different';
  }

  /** A path that one of them closes to this crawler and the other does not. */
  exampleFor(token: string): string | null {
    const [first, second] = this.copies;
    const differs = (path: string): boolean =>
      first.robots.isAllowed(path, token) !== second.robots.isAllowed(path, token);
    return (
      this.likelyPaths.find(differs) ??
      this.exact()
        ?.changes.map(({ path }) => path)
        .find(differs) ??
      null
    );
  }

  private exact(): Comparison | null {
    const [first, second] = [this.copies[0].content ?? '', this.copies[1].content ?? ''];
    this.comparison ??= Math.max(first.length, second.length) > LARGEST_COMPARED ? null : compare(first, second);
    return this.comparison;
  }
}

function patternsOf({ content }: Rulebook): Set<string> {
  const text = content === null ? '' : textOf(content.subarray(0, SIZE_LIMIT));
  return new Set(Array.from(text.matchAll(RULE), ([, pattern = '']) => pattern));
}
