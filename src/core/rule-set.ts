import { EVERY_CHARACTER } from './character-set.ts';
import { rulesNear } from './first-look.ts';
import type { Glob } from './glob.ts';
import { bestOf, GlobIndex } from './glob-index.ts';
import type { Mention, Outline, Selection } from './outline.ts';
import { addRuleGlobs } from './pattern.ts';

/** The merged rules that one crawler follows. */
export class RuleSet {
  readonly outline: Outline;
  readonly selection: Selection;
  /** False if there is no Disallow with a path, so that everything is allowed. */
  readonly mayDisallow: boolean;
  private index: GlobIndex | null = null;
  private isFresh = true;

  constructor(outline: Outline, selection: Selection) {
    this.outline = outline;
    this.selection = selection;
    this.mayDisallow = hasDisallow(selection.mentions);
  }

  /** The glob that decides a path in comparable form, or null if none matches. */
  winner(path: string): Glob | null {
    return this.index === null ? this.earlyWinner(path) : this.index.winner(path);
  }

  /** Most files are asked about one URL, and an index would cost more than it saves. */
  private earlyWinner(path: string): Glob | null {
    const { outline, selection } = this;
    const globs: Glob[] = [];
    if (this.isFresh && outline.source.isLoaded) {
      this.isFresh = false;
      for (const rule of rulesNear(path, selection.mentions)) addRuleGlobs(globs, outline, rule);
      return bestOf(globs, path, EVERY_CHARACTER, null);
    }
    for (const { group } of selection.mentions) for (const rule of group.rules) addRuleGlobs(globs, outline, rule);
    this.index = new GlobIndex(globs);
    return this.index.winner(path);
  }
}

function hasDisallow(mentions: readonly Mention[]): boolean {
  for (const { group } of mentions) {
    for (const { field, from, to } of group.rules) if (field === 'disallow' && from < to) return true;
  }
  return false;
}
