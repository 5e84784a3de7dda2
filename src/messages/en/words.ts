import { shorten, visible } from '../quote.ts';

const NAMES_SHOWN = 4;

export function joined(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Crawler names in a sentence. `*` stands for those that the file does not name. */
export function names(agents: readonly string[], most = NAMES_SHOWN): string {
  const named = agents.filter((agent) => agent !== '*');
  const shown = named.slice(0, named.length > most + 1 ? most : undefined).map((agent) => visible(shorten(agent, 60)));
  if (shown.length < named.length) shown.push(`${named.length - shown.length} more`);
  return joined(named.length < agents.length ? [...shown, 'all unnamed crawlers'] : shown);
}

/** The verb form that goes with `names(agents)`. */
export function verb(agents: readonly string[], singular: string, plural: string): string {
  return agents.length === 1 && agents[0] !== '*' ? singular : plural;
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',')} ${amount === 1 ? singular : plural}`;
}

export function didYouMean(suggestion: string | null): string {
  return suggestion === null ? '' : ` Did you mean "${suggestion}"?`;
}
