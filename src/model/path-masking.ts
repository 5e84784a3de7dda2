import { isToken, MASK } from './masking.ts';

/** A parameter: what starts it, its key, and its value if it has one. */
const PARAMETER = /([?&;#])([^=&;#?]*)(=(?:[^&;]|;(?![\w-]+=))*)?/g;
export const FIRST_MARK = /[?;#]|&(?=[\w-]+=)/;
const PLAIN_KEY = /^[\w.[\]-]{0,40}$/;
/** What a flag or a page's name looks like: `print`, `ver_2`. Longer runs of letters may be a token. */
const PLAIN_WORDS = /^(?:[A-Z]?[a-z]{0,11}|[A-Z]{1,4})(?:[_-][A-Za-z][a-z]{0,10}){0,2}$/;
const EMAIL = /[\w.+-](?:@|%40)[\w-]+\.[a-z]{2}/i;
const PERSONAL_KEY = /^(?:pin|phone|tel|mobile|e?-?mail|ssn)$/i;
/** An IP address, a telephone number, or the id of a short link. */
const PERSONAL_STEP =
  /^(?:(?:\d{1,3}\.){3}\d{1,3}|(?:\+|%2B)\d{8,15}|(?=.*\d[A-Z])(?=.*(?:[a-z]\d|\d[a-z]))[A-Za-z\d]{8,11})$/;
const ASSET = /\.(?:css|m?js|map|woff2?|png|jpe?g|webp|avif|gif|svg)$/i;
const LEADS_TO_SECRET =
  /(?:^|[_-])(?:reset|passw(?:or)?d|pw|token|key|verif\w+|confirm\w*|activat\w+|invit\w+|unsubscribe|magic|login|signin|auth|session|otp|share|preview)s?(?:$|[_-])/i;
const WORDS = /^(?:\p{Ll}{1,14}|\d{1,4})(?:[-_.](?:\p{Ll}{1,14}|\d{1,4}))*$/u;
const CHANGE_OF_KIND = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g;

/** Whether letters and digits follow each other as by chance, and not as in words and model numbers. */
export function looksRandom(text: string): boolean {
  if (text.length < 12) return false;
  const plain = text.replace(/%[\da-f]{2}/gi, '-');
  if (/^\d+$/.test(plain)) return plain.length >= 20;
  if (/[\da-f]{16}|[\da-f]{8}(?:-[\da-f]{4}){3}-/i.test(plain)) return true;
  const changes = plain.match(CHANGE_OF_KIND)?.length ?? 0;
  return changes >= 4 && changes >= plain.length / (/[-_.]/.test(plain) ? 4 : 7);
}

/** How public a part of a path is known to be. */
export type Publicity = 'listed' | 'shared' | 'unknown';

/**
 * A path from a log, where any value may be a visitor's. `publicity` is asked about each `key=value`, and about the path
 * before them. What is shared stays masked in a URL with a plain secret, since mail scanners follow such links too.
 */
export function maskPath(path: string, publicity: (part: string) => Publicity): string {
  const found = path.search(FIRST_MARK);
  const start = found < 0 ? path.length : found;
  const isSecret = ([whole, , key = '', rest = '']: RegExpExecArray): boolean =>
    isToken(key, rest.slice(1)) || PERSONAL_KEY.test(key) || looksRandom(rest.slice(1) || key) || EMAIL.test(whole);
  const isPersonal = (): boolean => [...path.slice(start).matchAll(PARAMETER)].some(isSecret);
  const query = path.slice(start).replace(PARAMETER, (whole, mark: string, key: string, rest = '') => {
    const [known, value] = [publicity(whole.slice(1)), rest.slice(1)];
    if (known === 'listed' || (known === 'shared' && !isPersonal())) return whole;
    // With no value, the key may be a token itself.
    const isPlain =
      rest === '' ? PLAIN_WORDS.test(key) : PLAIN_KEY.test(key.replace(/%5[BD]/gi, '')) && !looksRandom(key);
    return mark + (isPlain ? key : MASK) + (value === '' ? rest : `=${MASK}`);
  });
  return maskSteps(path.slice(0, start), publicity) + query;
}

function maskSteps(path: string, publicity: (part: string) => Publicity): string {
  const steps = path.split('/');
  const secrets = steps.map((step, at) => {
    if (step.length < 6 || (at === steps.length - 1 && ASSET.test(step))) return null;
    const isLedTo = !WORDS.test(step) && steps.slice(Math.max(0, at - 2), at).some((one) => LEADS_TO_SECRET.test(one));
    return isLedTo || EMAIL.test(step) ? 'surely' : looksRandom(step) || PERSONAL_STEP.test(step) ? 'maybe' : null;
  });
  if (secrets.every((secret) => secret === null)) return path;
  const known = publicity(path);
  if (known === 'listed' || (known === 'shared' && !secrets.includes('surely'))) return path;
  return steps.map((step, at) => (secrets[at] === null ? step : MASK)).join('/');
}

/** A path from a log with none of its values, and none of its steps that look like a token. */
export function maskQuery(path: string): string {
  return maskPath(path, () => 'unknown');
}
