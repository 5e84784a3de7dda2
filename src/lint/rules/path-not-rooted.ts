import { isRooted, namesNoPath, rooted, splitAddress } from '../../core/typed-values.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { isRule, type Line, valueSpan, withValue } from '../line.ts';

/** A word that says how much is closed, or what a template left behind. */
const NO_PATH = /^(?:all|none|no|nothing|null|undefined|true|false|yes|[^\p{L}\p{N}?]*)$|[{}]/iu;
/** Such as example.com and www.example.co.uk, and not help.example.com. */
const MAIN_HOST = /^(?:www\.)?[^.]+(?:\.(?:com?|org|gov|net|edu|ac))?\.[^.]+$/i;

/** `path-not-rooted`, and `path-has-host` where a slash stands before the address. */
export function pathNotRooted(line: Line, file: LintContext): Draft | null {
  const { value: path } = line;
  if (!isRule(line) || path === '') return null;
  const host = splitAddress(path)?.host ?? null;
  // A rule such as `/https://` is meant for broken links.
  if (isRooted(path) && (host === null || !/^[\w-]+\./.test(host))) return null;
  const meant = rooted(path);
  const correction = namesNoPath(meant) || NO_PATH.test(path) ? null : meant;
  const isForThisSite = host === null || (file.isOwnHost(host) ?? MAIN_HOST.test(host));
  // Site builders write `/https://…` for a hidden link, and not for its page. After a #, the rule means part of a page.
  const isMeant = isForThisSite && !isRooted(path) && !line.text.includes(`${path}#`);
  return {
    code: isRooted(path) ? 'path-has-host' : 'path-not-rooted',
    severity: isRooted(path) ? 'warning' : 'error',
    line: line.number,
    span: valueSpan(line),
    args: { path, correction, host },
    // The rule has done nothing so far, and the site may depend on that.
    repair:
      correction !== null && isMeant
        ? { edits: [file.rewrite(line.number, [withValue(line, correction)])], optional: true }
        : undefined,
  };
}
