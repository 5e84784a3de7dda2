import { UNNAMED } from '../../compare/agents.ts';
import type { Reading } from '../../compare/reading.ts';
import { isBlocked } from '../../compare/site-access.ts';
import type { Agent } from '../../core/agent.ts';
import { identifyName } from '../../core/agent.ts';
import { allows } from '../../core/glob.ts';
import type { Group } from '../../core/outline.ts';
import { isAssumed } from '../../core/robots.ts';
import type { Dialect } from '../../model/robots-txt.ts';
import { NAMES_THAT_SKIP_WILDCARD, SECTION_COMMENTS } from '../presets.ts';
import type { FileEditor } from './file-editor.ts';
import { EVERYONE, type PresetEdit, scopeOf } from './preset-edit.ts';

const isLoss: PresetEdit['permits'] = ({ after }) => after === 'disallowed';

/** Closed, and not merely by a group that the crawler is assumed to follow. */
function isSurelyClosed(file: Reading, agent: Agent): boolean {
  return isBlocked(file.rulesFor(agent), 'paths') && !isAssumed(agent, file.outline(agent.dialect), file.select(agent));
}

/** The rule that closes the site. A CDN's `Allow: /` cannot be removed, but a longer pattern beats it. */
function closingRule(file: FileEditor, ...agents: Agent[]): string {
  const facesManagedAllow = (agent: Agent): boolean =>
    file.names(agent) && file.rulesFor(agent).globs.some((glob) => allows(glob) && file.isManaged(glob.entry.line));
  return agents.some(facesManagedAllow) ? 'Disallow: /*' : 'Disallow: /';
}

/** Drops a group's Allow lines and gives it the closing rule. Its other Disallow lines stay, for when it reopens. */
function closeGroup(file: FileEditor, group: Group, dialect: Dialect, rule: string): void {
  const isPresent = group.rules.some((entry) => file.spell(entry, dialect) === rule);
  const opening = group.rules.filter(
    (entry) => entry.field === 'allow' || (!isPresent && file.outline(dialect).value(entry) === ''),
  );
  for (const [index, entry] of opening.entries()) file.replace(entry, index === 0 && !isPresent ? [rule] : []);
  if (opening.length === 0 && !isPresent) file.addRule(group, rule);
  // Bing is said to end a group at a Crawl-delay, so names above one need the rule there too.
  const nameLines = new Set(group.agents.map(({ line }) => line));
  const lines = [...nameLines, ...group.extras.map(({ line }) => line)].sort((a, b) => a - b);
  for (const [index, line] of lines.entries()) {
    if (!nameLines.has(line) && nameLines.has(lines[index + 1] ?? 0)) file.addAfter(line, rule);
  }
}

/** Closes the site to some names, and to no one else. */
export function blockNames(sections: readonly { comment: string | undefined; names: readonly string[] }[]): PresetEdit {
  const names = sections.flatMap((section) => section.names);
  const isInScope = scopeOf(names);
  const unmet = (file: Reading): Agent[] => names.map(identifyName).filter((agent) => !isSurelyClosed(file, agent));
  const append = (file: FileEditor, agents: readonly Agent[]): void => {
    for (const section of sections) {
      const listed = agents.filter(({ name }) => section.names.includes(name));
      const listedNames = listed.map(({ name }) => name);
      file.appendGroup(section.comment, listedNames, [closingRule(file, ...listed)]);
    }
  };

  const inPlace = (file: FileEditor): void => {
    const open = unmet(file);
    const isLeaving = scopeOf(open.map(({ name }) => name));
    const closedInPlace = new Set<Agent>();
    const handled = new Map<Group, boolean>();
    for (const agent of open.filter((one) => file.names(one))) {
      const outline = file.outline(agent.dialect);
      for (const group of file.editableGroups(agent)) {
        if (!handled.has(group)) {
          const isShared = group.agents.some((agent) => !isInScope(outline.value(agent)));
          if (isShared)
            file.removeNames(group, new Set(group.agents.filter((agent) => isLeaving(outline.value(agent)))));
          else closeGroup(file, group, agent.dialect, closingRule(file, agent));
          handled.set(group, isShared);
        }
        if (handled.get(group) === false) closedInPlace.add(agent);
      }
    }
    append(
      file,
      open.filter((agent) => !closedInPlace.has(agent)),
    );
  };

  return { strategies: [inPlace, (file) => append(file, unmet(file))], scope: () => isInScope, permits: isLoss, unmet };
}

const stillOpen = (file: Reading): Agent[] => file.agents.filter((agent) => !isBlocked(file.rulesFor(agent), 'paths'));

/** Closes every group, and adds groups for those that follow none. */
export const blockAll: PresetEdit = {
  strategies: [
    (file) => {
      const handled = new Set<Group>();
      const open = stillOpen(file);
      for (const agent of open) {
        const rule = closingRule(file, file.select(agent).name === '*' ? UNNAMED[agent.dialect] : agent);
        for (const group of file.editableGroups(agent)) {
          if (!handled.has(group)) closeGroup(file, group, agent.dialect, rule);
          handled.add(group);
        }
      }
      const homeless = open.filter((agent) => file.editableGroups(agent).length === 0);
      const wildcard = homeless.find(({ name }) => name === '*');
      if (wildcard !== undefined) file.appendGroup(undefined, ['*'], [closingRule(file, wildcard)]);
      const skipping = homeless.map(({ name }) => name).filter((name) => NAMES_THAT_SKIP_WILDCARD.includes(name));
      file.appendGroup(SECTION_COMMENTS['skips-wildcard'], skipping, ['Disallow: /']);
    },
  ],
  scope: EVERYONE,
  permits: isLoss,
  unmet: stillOpen,
};
