import { findCrawler } from '../../crawlers/registry.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';
import { nameRepair } from '../name-repair.ts';

export function agentList(line: Line, file: LintContext): Draft | null {
  if (line.field !== 'user-agent' || !/^[\w.*-]+[\w.*\s,;|-]*$/.test(line.value)) return null;
  const names = line.value.split(/[\s,;|]+/).filter((name) => name !== '');
  const known = names.filter((name) => name === '*' || findCrawler(name) !== undefined);
  // Without commas it may be one name with spaces, as in "Sogou web spider".
  const isSeparated = line.value.split(/[,|]/).filter((part) => part.trim() !== '').length === names.length;
  if (names.length < 2 || !(isSeparated || known.length > 1)) return null;
  return {
    code: 'agent-list',
    severity: 'error',
    line: line.number,
    args: { names },
    repair: nameRepair(line, names, file),
  };
}
