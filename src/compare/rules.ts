import { firstIndexWhere, groupBy } from '../core/collections.ts';
import { TRAITS } from '../core/dialects.ts';
import { allows, type Glob } from '../core/glob.ts';
import { GlobIndex, type Search } from '../core/glob-index.ts';
import type { Entry } from '../core/outline.ts';
import { comparablePath } from '../core/url.ts';
import type { Dialect } from '../model/robots-txt.ts';
import type { Budget } from './budget.ts';

const NONE_LEFT_OUT = (): boolean => false;

/** Globs by prefix, to find those that could match the same path as another. */
class PrefixTable {
  private readonly byPrefix: Map<string, Glob[]>;
  private readonly prefixes: string[];
  private readonly lengths: number[];

  constructor(globs: readonly Glob[]) {
    this.byPrefix = groupBy(globs, ({ prefix }) => prefix);
    this.prefixes = [...this.byPrefix.keys()].sort();
    this.lengths = [...new Set(this.prefixes.map(({ length }) => length))].sort((a, b) => a - b);
  }

  /** The lists whose prefix begins this one or continues it. */
  *compatibleWith(prefix: string): Generator<readonly Glob[]> {
    for (const length of this.lengths) {
      if (length >= prefix.length) break;
      yield this.byPrefix.get(prefix.slice(0, length)) ?? [];
    }
    const { prefixes } = this;
    for (let at = firstIndexWhere(prefixes, (known) => known >= prefix); prefixes[at]?.startsWith(prefix); at++) {
      yield this.byPrefix.get(prefixes[at] as string) ?? [];
    }
  }
}

/** One crawler's globs, ready for exact reasoning. Every use is charged to a budget. */
export class Rules implements Search {
  readonly globs: readonly Glob[];
  readonly dialect: Dialect;
  readonly budget: Budget;
  private readonly isLeftOut: (entry: Entry) => boolean;
  /** Shared with the views that `without` makes. */
  private readonly tables: { index: GlobIndex; allow?: PrefixTable; disallow?: PrefixTable };

  constructor(globs: Glob[], dialect: Dialect, budget: Budget, view?: { of: Rules; isLeftOut(entry: Entry): boolean }) {
    this.globs = globs;
    this.dialect = dialect;
    this.budget = budget;
    this.isLeftOut = view?.isLeftOut ?? NONE_LEFT_OUT;
    this.tables = view?.of.tables ?? { index: new GlobIndex(globs) };
  }

  /** The same rules with some lines deleted. Builds nothing. */
  without(isLeftOut: (entry: Entry) => boolean): Rules {
    return new Rules(this.globs as Glob[], this.dialect, this.budget, { of: this, isLeftOut });
  }

  skips(glob: Glob): boolean {
    return this.isLeftOut(glob.entry);
  }

  charge(globCount: number, path: string): void {
    this.budget.spend((globCount + 2) * (1 + (path.length >> 6)));
  }

  /** The deciding glob for a general string, or for a path in comparable form. */
  winner(text: string): Glob | null {
    return this.tables.index.winner(text, this);
  }

  /** The deciding glob for a real path, found as `isAllowed` finds it. */
  winnerForPath(path: string): Glob | null {
    return this.winner(comparablePath(path, TRAITS[this.dialect]));
  }

  allowsPath(path: string): boolean {
    return allows(this.winnerForPath(path));
  }

  /** The globs with this verdict and a rank above `floor` whose prefix does not conflict with `prefix`. */
  *rivals(prefix: string, allow: boolean, floor: number): Generator<Glob> {
    const key = allow ? 'allow' : 'disallow';
    this.tables[key] ??= new PrefixTable(this.globs.filter((glob) => allows(glob) === allow));
    for (const list of this.tables[key].compatibleWith(prefix)) {
      this.budget.spend(3 * list.length + 10);
      for (const glob of list) if (glob.rank > floor && !this.skips(glob)) yield glob;
    }
  }
}
