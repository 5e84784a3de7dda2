import { successors } from '../crawlers/former-names.ts';
import { intendedName } from '../crawlers/intended-name.ts';
import { crawlers } from '../crawlers/registry.ts';
import { didYouMean } from '../messages/en/words.ts';
import { suggest } from '../messages/suggest.ts';

/** A sentence, with a space before it, about a name that the registry lacks. Empty if there is nothing to say. */
export function unknownCrawlerHint(name: string): string {
  const successor = successors.get(name.toLowerCase());
  if (successor !== undefined) return ` That name is retired.${didYouMean(successor)}`;
  const tokens = crawlers.map(({ token }) => token);
  return didYouMean(intendedName(name) ?? suggest(name, tokens));
}
