import type { Glob } from './glob.ts';
import { GlobIndex } from './glob-index.ts';
import type { Mention, Outline, Selection } from './outline.ts';
import { addRuleGlobs } from './pattern.ts';

/** The merged rules that one crawler follows. */
export class RuleSet {
  readonly outline: Outline;
  readonly selection: Selection;
  /** False if there is no Disallow with a path, so that everything is allowed. */
  readonly mayDisallow: boolean;
  lookups = 0;
  private index: GlobIndex | null = null;

  constructor(outline: Outline, selection: Selection) {
    this.outline = outline;
    this.selection = selection;
    this.mayDisallow = hasDisallow(selection.mentions);
  }

  /** The glob that decides a path in comparable form, or null if none matches. */
  winner(path: string): Glob | null {
    this.index ??= new GlobIndex(this.globs());
    return this.index.winner(path);
  }

  private globs(): Glob[] {
    const globs: Glob[] = [];
    for (const { group } of this.selection.mentions) {
      for (const rule of group.rules) addRuleGlobs(globs, this.outline, rule);
    }
    return globs;
  }
}

function hasDisallow(mentions: readonly Mention[]): boolean {
  for (const { group } of mentions) {
    for (const { field, from, to } of group.rules) if (field === 'disallow' && from < to) return true;
  }
  return false;
}
