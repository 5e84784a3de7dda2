import { GAP } from '../../compare/general-strings.ts';
import type { Reading } from '../../compare/reading.ts';
import type { Agent } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import { allows, patternLength } from '../../core/glob.ts';
import { SHOP_PATHS } from '../presets.ts';
import { EVERYONE, type PresetEdit } from './preset-edit.ts';

/** The shop paths that are open to a crawler, apart from those that a longer Allow opens on purpose. */
function openPaths(file: Reading, agent: Agent): string[] {
  const rules = file.rulesFor(agent);
  return SHOP_PATHS.filter((path) => {
    const winner = rules.winner(path + GAP);
    return allows(winner) && (winner === null || patternLength(winner) <= path.length || winner.prefix === path);
  });
}

/** Those that skip `*` and have no group are left as they are. */
function followers(file: Reading): Agent[] {
  return file.agents.filter((agent) => agent.name === '*' || file.select(agent).name !== null);
}

export const shop: PresetEdit = {
  strategies: [
    (file) => {
      let missingForWildcard: string[] = [];
      for (const sharing of groupBy(followers(file), (agent) => file.groupsKey(agent)).values()) {
        const [agent] = sharing;
        const paths = openPaths(file, agent);
        const group = file.editableGroups(agent).at(-1);
        const rules = file.rulesFor(agent);
        for (const path of paths) {
          // An Allow for the very same path would win against the new rule.
          const allowing = [...rules.rivals(path, true, 0)].filter(
            ({ prefix, pieces, anchored }) => prefix === path && pieces.length === 0 && !anchored,
          );
          for (const { entry } of allowing) file.replace(entry, [`Disallow: ${path}`]);
          if (group !== undefined && allowing.length === 0) file.addRule(group, `Disallow: ${path}`);
        }
        if (group === undefined && sharing.some(({ name }) => name === '*'))
          missingForWildcard = [...missingForWildcard, ...paths];
      }
      const body = [...new Set(missingForWildcard)].map((path) => `Disallow: ${path}`);
      if (body.length > 0) file.appendGroup(undefined, ['*'], body);
    },
  ],
  scope: EVERYONE,
  permits: ({ after, afterRule }) => after === 'disallowed' && SHOP_PATHS.includes(afterRule?.pattern ?? ''),
  unmet: (file) => followers(file).filter((agent) => openPaths(file, agent).length > 0),
};
