import { identify } from '../../core/agent.ts';
import { namesInValue } from '../../core/outline.ts';
import { intendedName, isKnownMisspelling } from '../../crawlers/intended-name.ts';
import { findCrawler } from '../../crawlers/registry.ts';
import { mainCrawlers } from '../../crawlers/roles.ts';
import { suggest } from '../../messages/suggest.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import type { Line } from '../line.ts';
import { isNamedIn, nameRepair } from '../name-repair.ts';

/** Short names are one slip away from other real crawlers, as CCBot is from ECBot. */
const DISTINCTIVE_NAMES = mainCrawlers.map(({ token }) => token).filter((token) => token.length >= 9);
const PRODUCT_NAMES = new Map([
  ['google', 'Googlebot'],
  ['bing', 'bingbot'],
  ['openai', 'GPTBot'],
  ['anthropic', 'ClaudeBot'],
  ['claude', 'ClaudeBot'],
]);

/** The crawler that a line addresses in that crawler's own dialect. */
function addressee(value: string): string | null {
  const standard = findCrawler(namesInValue(value, 'rfc9309')[0] ?? '');
  const google = findCrawler(namesInValue(value, 'google')[0] ?? '');
  return (standard ?? (google?.operator === 'Google' ? google : undefined))?.token ?? null;
}

export function misspeltAgent(line: Line, file: LintContext): Draft | null {
  const name = line.value;
  if (line.field !== 'user-agent' || name === '*' || findCrawler(name) !== undefined) return null;
  const readAs = addressee(name);
  const listed = intendedName(name);
  // A whole header on the line addresses "Mozilla".
  const clear = listed ?? (/^mozilla\//i.test(name) ? (identify(name).crawler?.token ?? null) : null);
  const intended =
    clear ?? PRODUCT_NAMES.get(name.toLowerCase()) ?? (readAs === null ? suggest(name, DISTINCTIVE_NAMES, 1) : null);
  const isWildcard = /^\*\S/.test(name) || name === '';
  if (
    readAs !== null
      ? intended === null || intended === readAs
      : intended === null && !isWildcard && !isKnownMisspelling(name)
  )
    return null;

  const isCovered = readAs === null && intended !== null && isNamedIn(file, intended);
  const repair = intended === null || isCovered ? undefined : nameRepair(line, [intended], file);
  return {
    code: 'misspelt-agent',
    severity: isCovered ? 'info' : intended === null ? 'warning' : 'error',
    line: line.number,
    args: { name, intended, readAs, isCovered },
    repair: repair && { ...repair, optional: clear === null },
  };
}
