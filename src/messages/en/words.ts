import { nameParts } from '../name-parts.ts';

const NAMES_SHOWN = 4;

export function joined(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Crawler names in a sentence. `*` stands for those that the file does not name. */
export function names(agents: readonly string[], most = NAMES_SHOWN): string {
  return joined(nameParts(agents, most, (more) => `${more} more`, 'all unnamed crawlers'));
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
