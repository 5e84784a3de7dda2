import { shorten, visible } from './quote.ts';

/** The items of a list of crawler names: about `most` of them, then how many more, then the words for `*`. */
export function nameParts(
  agents: readonly string[],
  most: number,
  more: (amount: number) => string,
  unnamed: string,
): string[] {
  const named = agents.filter((agent) => agent !== '*');
  const shown = named.slice(0, named.length > most + 1 ? most : undefined).map((agent) => visible(shorten(agent, 60)));
  if (shown.length < named.length) shown.push(more(named.length - shown.length));
  return named.length < agents.length ? [...shown, unnamed] : shown;
}
