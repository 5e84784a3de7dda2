import { catchAllBlock } from '../../compare/closure.ts';
import { GAP } from '../../compare/general-strings.ts';
import { UNNAMED } from '../../compare/readers.ts';
import { DIALECTS, type Dialect } from '../../core/dialect.ts';
import { allows, matches } from '../../core/glob.ts';
import type { Entry, Group } from '../../core/outline.ts';
import { TRAINING_PREFERENCE } from '../../crawlers/registry.ts';
import type { FileEditor } from './file-editor.ts';
import { EVERYONE, type PresetEdit } from './preset-edit.ts';

function wholeSiteBlocks(file: FileEditor, group: Group, dialect: Dialect): Set<Entry> {
  return new Set(
    file
      .globsOf(group, dialect)
      .filter((glob) => !allows(glob) && matches(glob, `/${GAP}`))
      .map(({ entry }) => entry),
  );
}

/** What is left of the rules for `*`, if they close anything. */
function sharedRules(file: FileEditor, dialect: Dialect): string[] {
  const rules = file.editableGroups(UNNAMED[dialect]).flatMap((group) => {
    const blocks = wholeSiteBlocks(file, group, dialect);
    return group.rules.filter((rule) => !blocks.has(rule)).map((rule) => file.spell(rule, dialect));
  });
  return rules.some((rule) => rule.startsWith('Disallow: ')) ? rules : [];
}

/**
 * With `sharesRules`, a crawler whose block goes gets the rules for `*`, so that it does not gain the paths closed to
 * everyone. That fails where those rules would close something that its own Allow lines open.
 */
function reopen(file: FileEditor, dialect: Dialect, sharesRules: boolean): void {
  const outline = file.outline(dialect);
  const shared = sharesRules ? sharedRules(file, dialect) : [];
  for (const group of outline.groups) {
    const blocks = wholeSiteBlocks(file, group, dialect);
    if (blocks.size === 0) continue;
    const named = (name: string): Entry[] => group.agents.filter((agent) => outline.namesOf(agent).includes(name));
    const isWildcard = named('*').length > 0;
    const isOnlyABlock = !isWildcard && blocks.size === group.rules.length && group.extras.length === 0;
    // An open group for the training preference would be consent, so that name goes.
    const leaving = new Set(isOnlyABlock ? group.agents : named(TRAINING_PREFERENCE));
    if (leaving.size > 0) file.removeNames(group, leaving);
    const others = group.rules.filter((rule) => !blocks.has(rule));
    const copied =
      isWildcard || others.some((rule) => file.spell(rule, dialect).startsWith('Disallow: ')) ? [] : shared;
    file.budget.spend(100 * copied.length);
    // The last rule of a group keeps it from running into the next.
    const replacement = copied.length === 0 && others.length === 0 ? ['Disallow:'] : copied;
    for (const [index, block] of [...blocks].entries()) file.replace(block, index === 0 ? replacement : []);
  }
}

export const allowAll: PresetEdit = {
  strategies: [true, false].map((sharesRules) => (file) => {
    for (const dialect of DIALECTS) reopen(file, dialect, sharesRules);
  }),
  scope: EVERYONE,
  permits: ({ after }) => after === 'allowed',
  unmet: (file) => file.readers.filter((reader) => catchAllBlock(file.rulesFor(reader)) !== null),
};
