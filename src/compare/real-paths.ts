import type { Shape } from '../core/glob.ts';
import { ROBOTS_PATH } from '../core/matcher.ts';
import { requestPath } from '../core/url.ts';
import type { Budget } from './budget.ts';
import { GAP, generalString, rootedShapes } from './general-strings.ts';

/** Characters that a browser sends as they are. Those that could complete an escape come last. */
const FILLERS = [...'xzqyjkwvghilmnoprstu_-~!,;=+@:&()[]|^XZQYJKWVGHILMNOPRSTU0123456789abcdefABCDEF'];

function isSentUnchanged(general: string): boolean {
  const path = general.replaceAll(GAP, 'x');
  return path !== ROBOTS_PATH && requestPath(path) === path;
}

/**
 * Narrows a general string to those that a browser can send. A raw space leaves none. A brace or a dot segment
 * survives only in a query, so one of the gaps before it must hold the `?`.
 */
export function sendableForms(general: string, budget: Budget): string[] {
  if (isSentUnchanged(general)) return [general];
  const forms: string[] = [];
  if (/[^!#-;=?-~\u00a7]/.test(general)) return forms;
  for (let gap = general.indexOf(GAP); gap >= 0; gap = general.indexOf(GAP, gap + 1)) {
    budget.spend(100 + general.length);
    const form = `${general.slice(0, gap)}${GAP}?${general.slice(gap)}`;
    if (isSentUnchanged(form)) forms.push(form);
  }
  return forms;
}

/** False for a pattern that has no root, or a character that browsers escape. */
export function canMatchRequest(shape: Shape, budget: Budget): boolean {
  return rootedShapes(shape).some((rooted) => sendableForms(generalString(rooted), budget).length > 0);
}

/** A real path that a general string stands for and that passes a test. The plainest are tried first. */
export function realPath(general: string, passes: (path: string) => boolean): string | null {
  const open = general.endsWith(GAP) ? general.slice(0, -1) : general;
  const confirms = (path: string): boolean => isSentUnchanged(path) && passes(path);
  const plainest = open.replaceAll(GAP, 'x');
  if (confirms(plainest)) return plainest;
  if (!general.includes(GAP)) return null;
  for (const filler of FILLERS) {
    const path = general.replaceAll(GAP, filler);
    if (confirms(path)) return path;
  }
  return null;
}
