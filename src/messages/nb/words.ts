import { nameParts, shorten, visible } from '../quote.ts';

const NAMES_SHOWN = 4;

/** Text from a user or a site, in Norwegian quotation marks. */
export function quote(text: string): string {
  return `«${visible(shorten(text))}»`;
}

export function joined(items: readonly string[]): string {
  return new Intl.ListFormat('nb').format(items);
}

/** Crawler names in a sentence. `*` stands for those that the file does not name. */
export function names(agents: readonly string[], most = NAMES_SHOWN): string {
  return joined(nameParts(agents, most, (more) => `${more} til`, 'alle roboter som ikke er nevnt'));
}

export function count(amount: number, singular: string, plural: string): string {
  return `${amount.toLocaleString('nb')} ${amount === 1 ? singular : plural}`;
}

export function didYouMean(suggestion: string | null): string {
  return suggestion === null ? '' : ` Mente du ${quote(suggestion)}?`;
}
