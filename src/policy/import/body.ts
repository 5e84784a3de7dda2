import type { Reading } from '../../compare/reading.ts';
import { ANY_PATH } from '../../compare/site-access.ts';
import type { Agent } from '../../core/agent.ts';
import { delayOf, preferencesAt } from '../../core/extras.ts';
import { allows } from '../../core/glob.ts';
import type { Entry, Outline } from '../../core/outline.ts';
import { asciiPattern } from '../../core/pattern.ts';
import { namesNoPath } from '../../core/typed-values.ts';
import type { GroupBody } from '../group-settings.ts';
import { LONGEST_DELAY } from '../schema.ts';
import { clean } from '../values.ts';

/** What a file says to one crawler, in its own dialect, as far as a policy can hold it. */
export function bodyOf(file: Reading, agent: Agent): GroupBody {
  const outline = file.outline(agent.dialect);
  const selection = file.select(agent);
  const [allow, disallow] = [new Set<string>(), new Set<string>()];
  for (const glob of file.rulesFor(agent).globs) {
    const path = outline.value(glob.entry) === '' ? '/' : heldPath(outline, glob.entry);
    if (path !== null) (allows(glob) ? allow : disallow).add(path);
  }
  const closesRoot = [...disallow].some(namesNoPath);
  if (!closesRoot) allow.delete('/');
  return {
    disallow: closesRoot && allow.size === 0 ? ['/'] : [...disallow],
    allow: [...allow],
    crawlDelay: heldDelay(delayOf(outline, selection)),
    contentSignal: preferencesAt(outline, selection, 'content-signal', ANY_PATH),
  };
}

/** A rule's pattern in a spelling that the generator writes with the same meaning, or null if there is none. */
export function heldPath(outline: Outline, entry: Entry): string | null {
  const ascii = asciiPattern(outline, entry.from, outline.endOfValue(entry));
  const spellings = [outline.value(entry), ascii];
  return spellings.find((path) => clean('path', path, '', []) === ascii) ?? null;
}

export function heldDelay(seconds: number | null): number | undefined {
  return seconds !== null && seconds <= LONGEST_DELAY && Number(seconds.toFixed(3)) === seconds ? seconds : undefined;
}
