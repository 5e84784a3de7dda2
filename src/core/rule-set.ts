import type { Glob } from './glob.ts';
import { bestOf, GlobIndex } from './glob-index.ts';
import type { Mention, Outline, Selection } from './outline.ts';
import { addRuleGlobs, couldMatch } from './pattern.ts';

/** Most files are asked about one URL, and an index would cost more than it saves. */
const LOOKUPS_BEFORE_INDEX = 1;

/** The merged rules that one crawler follows. */
export class RuleSet {
  readonly outline: Outline;
  readonly selection: Selection;
  /** False if there is no Disallow with a path, so that everything is allowed. */
  readonly mayDisallow: boolean;
  private index: GlobIndex | null = null;
  private lookups = 0;

  constructor(outline: Outline, selection: Selection) {
    this.outline = outline;
    this.selection = selection;
    this.mayDisallow = selection.mentions.some(hasDisallow);
  }

  /** The glob that decides a path in comparable form, or null if none matches. */
  winner(path: string): Glob | null {
    if (this.index === null && ++this.lookups > LOOKUPS_BEFORE_INDEX) this.index = new GlobIndex(this.globs());
    if (this.index !== null) return this.index.winner(path);
    return bestOf(this.globs(path), path, null);
  }

  /** The globs of all rules, or of those that could match a path. */
  globs(path?: string): Glob[] {
    const { outline } = this;
    const globs: Glob[] = [];
    for (const { group } of this.selection.mentions) {
      for (const rule of group.rules) {
        if (path === undefined || couldMatch(outline.source.text, rule, path)) addRuleGlobs(globs, outline, rule);
      }
    }
    return globs;
  }
}

function hasDisallow({ group }: Mention): boolean {
  return group.rules.some(({ field, from, to }) => field === 'disallow' && from < to);
}
