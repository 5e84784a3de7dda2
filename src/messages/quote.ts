const LONGEST_QUOTE = 120;
const UNSEEN = /(?! )[\p{C}\p{Z}]/gu;

export function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Shows control and invisible characters by number, so that text from outside cannot steer a terminal or hide. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (character) => (character === '\t' ? ' ' : `<${codePoint(character)}>`));
}

export function shorten(text: string, length = LONGEST_QUOTE): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Text from a user or a site, as it stands in a sentence. */
export function quote(text: string): string {
  return `"${visible(shorten(text))}"`;
}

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
