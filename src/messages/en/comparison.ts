import { count, names } from './words.ts';

/** The words of a comparison as text or Markdown, beside the sentences for each change that the page shares. */
export const comparisonWords = {
  total: (changes: number, isComplete: boolean): string =>
    isComplete
      ? `${count(changes, 'change')}.`
      : `${count(changes, 'change')} found. The rules are too intricate to prove that there are no more.`,
  effect: (isOpened: boolean, wholeSite: boolean): string => {
    if (wholeSite) return isOpened ? 'The site opens to' : 'The whole site closes to';
    return isOpened ? 'Paths open to' : 'Paths close to';
  },
  crawlers: (agents: string[]): string => names(agents),
  example: 'Example',
  before: 'Before',
  after: 'After',
  notShown: (changes: number): string => `Not shown here: ${count(changes, 'more change')}.`,
};
