import { type ErrorMaker, errorMaker } from '../error.ts';
import { quote } from '../quote.ts';
import type { NoArgs, Sentences } from '../wording.ts';
import { names } from './words.ts';

export type ImportObstacle = 'name' | 'rule' | 'readings';

export interface ImportErrorArgs {
  /** `path` is null where a delay or a signal differs. `line` is the one that decides in the file, if any does. */
  'import-differs': { cause: ImportObstacle; agents: string[]; path: string | null; line: number | null };
  'import-not-proved': NoArgs;
  'import-too-large': NoArgs;
}

const OBSTACLES: Record<ImportObstacle, string> = {
  name: "A policy cannot hold such a name. Write the crawler's plain name, or remove it.",
  rule: 'A policy cannot hold that rule. Correct it, or remove it.',
  readings: 'Crawlers read this file in different ways. Repair its errors first.',
};

export const importErrors: Sentences<ImportErrorArgs> = {
  'import-differs': ({ cause, agents, path, line }) => {
    const what = path === null ? 'the delay or signals' : `access to ${quote(path)}`;
    const where = line === null ? '' : ` Line ${line} decides it.`;
    return `No policy says what this file says: ${what} would change for ${names(agents)}.${where} ${OBSTACLES[cause]}`;
  },
  'import-not-proved': () => 'The rules are too intricate to prove that a policy says the same, so none was made.',
  'import-too-large': () =>
    'The file is over 500 KiB, and a policy would lose what stands past that. Shorten it first.',
};

export const importError: ErrorMaker<ImportErrorArgs> = errorMaker(importErrors);
