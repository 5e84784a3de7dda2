import { identify } from '../../core/agent.ts';
import { namesInValue } from '../../core/outline.ts';
import { intendedName, isKnownMisspelling } from '../../crawlers/former-names.ts';
import { crawlerOf, findCrawler } from '../../crawlers/registry.ts';
import { mainCrawlers } from '../../crawlers/roles.ts';
import { suggest } from '../../messages/suggest.ts';
import type { LintContext } from '../context.ts';
import { type Draft, nameRepair } from '../draft.ts';
import type { Line } from '../line.ts';

/** Short names are one slip away from other real crawlers, as CCBot is from ECBot. */
const DISTINCTIVE_NAMES = mainCrawlers.map(({ token }) => token).filter((token) => token.length >= 9);
const LONGEST_NAME = 40;
const EVERYDAY_NAMES = new Map([
  ['all', '*'],
  ['"*"', '*'],
  ["'*'", '*'],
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

/** Equal for names that differ only in the order of their letters, or in a doubled one. */
function lettersOf(name: string): string {
  return [...name.toLowerCase().replace(/(.)\1/g, '$1')].sort().join('');
}

const MAIN_NAMES_BY_LETTERS = new Map(
  mainCrawlers.filter(({ token }) => token.length > 5).map(({ token }) => [lettersOf(token), token]),
);

/** The name that was plainly meant: a listed misspelling, or a whole header, which addresses "Mozilla". */
function plainlyMeant(name: string): string | null {
  return intendedName(name) ?? (/^mozilla\//i.test(name) ? (crawlerOf(identify(name))?.token ?? null) : null);
}

function likelyMeant(name: string): string | null {
  if (name.length > LONGEST_NAME) return null;
  return (
    EVERYDAY_NAMES.get(name.toLowerCase()) ??
    MAIN_NAMES_BY_LETTERS.get(lettersOf(name)) ??
    suggest(name, DISTINCTIVE_NAMES, 1)
  );
}

/** Null if the name is fine, or may be a crawler that the registry lacks. */
function faultOf(name: string): { intended: string | null; readAs: string | null; isGuess: boolean } | null {
  const [readAs, meant] = [addressee(name), plainlyMeant(name)];
  if (meant !== null) return meant === readAs ? null : { intended: meant, readAs, isGuess: false };
  if (readAs !== null) return null;
  const intended = likelyMeant(name);
  const addressesNobody = name === '' || /^\*\S/.test(name) || isKnownMisspelling(name);
  return intended !== null || addressesNobody ? { intended, readAs, isGuess: true } : null;
}

export function misspeltAgent(line: Line, file: LintContext): Draft | null {
  const name = line.value;
  const fault = line.field !== 'user-agent' || name === '*' || findCrawler(name) !== undefined ? null : faultOf(name);
  if (fault === null) return null;
  const { intended, readAs, isGuess } = fault;
  const isCovered = readAs === null && intended !== null && intended !== '*' && file.hasName(intended);
  return {
    code: 'misspelt-agent',
    severity: isCovered ? 'info' : intended === null ? 'warning' : 'error',
    line: line.number,
    args: { name, intended, readAs, isCovered },
    repair: intended === null || isCovered ? undefined : { ...nameRepair(line, [intended], file), optional: isGuess },
  };
}
