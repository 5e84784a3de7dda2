import type { Comparison, Edit, Finding } from '../index.ts';
import { en, shorten } from '../messages.ts';
import { changeRows } from '../report.ts';

const MOST_ITEMS = 30;
const MOST_NAMES = 8;
const LONGEST_TEXT = 20_000;

/** The first items of a list under `key`, and how many more there are under `keyOmitted`. */
export function listed(key: string, items: readonly unknown[], most = MOST_ITEMS): Record<string, unknown> {
  return { [key]: items.slice(0, most), ...(items.length > most && { [`${key}Omitted`]: items.length - most }) };
}

/** A file or a patch is of use only whole, so a long one is left out, and never cut. */
export function whole(key: string, text: string | null): Record<string, unknown> {
  if (text === null || text.length <= LONGEST_TEXT) return { [key]: text };
  return { [`${key}Omitted`]: `It has ${text.length} characters. Use the robotsproof command to get it.` };
}

export function findingSummary({ code, severity, line, message }: Finding): object {
  return { code, severity, line, message };
}

export function changesSummary({ changes, other }: Pick<Comparison, 'changes' | 'other'>): object {
  const rows = changeRows(changes).map((row) => ({
    summary: en.changes.change(row),
    ...listed('agents', row.agents, MOST_NAMES),
    path: shorten(row.path, 200),
    before: row.before,
    after: row.after,
    beforeRule: en.changes.rule(row.beforeRule),
    afterRule: en.changes.rule(row.afterRule),
    ...(row.assumed.length > 0 && listed('assumed', row.assumed, MOST_NAMES)),
  }));
  return { ...listed('changes', rows), ...listed('other', other.map(en.changes.other)) };
}

export function editSummary(edit: Edit): object {
  return {
    changed: edit.patch !== null,
    ...whole('text', edit.text),
    ...whole('patch', edit.patch),
    ...changesSummary(edit),
  };
}
