export const MASK = '…';

/** A file, or a part of one that is to be saved or matched. A mask in it would change what it does. */
const VERBATIM = /^(?:text|fixedText|lastRules|patch|edits|lines|pattern|path|stillOpen|policy)$/;
const HOLDS_ADDRESS = /url|redirect|target|source|example|canonical|^name$|^pages$/i;

/**
 * A result as it may be shown or saved. Every report, finding and tool result passes through here. Logins are masked
 * in all its text, and tokens in its addresses: elsewhere a query comes from a robots.txt, which is public.
 */
export function masked<Value>(value: Value): Value {
  return mapStrings(value, '', VERBATIM, (text, key) =>
    HOLDS_ADDRESS.test(key) ? maskUrl(text) : maskCredentials(text),
  );
}

/** For errors and examples, which quote what a user gave and need not be exact: whatever may be a secret is masked. */
export function maskedStrictly<Value>(value: Value): Value {
  return mapStrings(value, '', null, (text) => maskValues(withoutLogins(text), mayBeToken));
}

/** A URL that must still be told from its neighbours, so it loses only its login and what is plainly a token. */
export function maskUrl(url: string): string {
  return HAS_LOGIN_OR_QUERY.test(url) && MAY_HOLD_SECRET.test(url) ? maskValues(withoutLogins(url), isToken) : url;
}

function mapStrings<Value>(
  value: Value,
  key: string,
  kept: RegExp | null,
  map: (text: string, key: string) => string,
): Value {
  if (kept?.test(key)) return value;
  if (typeof value === 'string') return map(value, key) as Value;
  if (!Array.isArray(value) && value?.constructor !== Object) return value;
  // Only what changes is copied, since an inventory has 100,000 rows.
  let copy: Record<string, unknown> | undefined;
  for (const [name, item] of Object.entries(value as object)) {
    const mapped = mapStrings(item, Array.isArray(value) ? key : name, kept, map);
    if (mapped === item) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    copy[name] = mapped;
  }
  return (copy ?? value) as Value;
}

/** The user and password of a URL. People leave the password unescaped, so it may hold / and #. */
const CREDENTIALS =
  /(?:(?<=(?:^|[\s:])\/\/)(?:[^\s/]{1,200}|[^\s/:]{0,100}:(?!\d*\/)\S{1,200})|(?<=^|\s)[\w.-]{1,100}:[^\s/]{1,200}(?=@[\w.-]{1,253}\/))@(?=[\p{L}\d[])/gu;

/** A text with `***` for the user and password of each URL in it. */
export function maskCredentials(text: string): string {
  return text.includes('@') ? text.replace(CREDENTIALS, '***@') : text;
}

export function withoutCredentials(text: string): string {
  return text.includes('@') ? text.replace(CREDENTIALS, '') : text;
}

/** Also what only looks like a login: one of any length, with a space in it, or before a host with no scheme. */
const LOGINS = [
  /(?<=(?:^|[\s"]|[a-z]:|https?)\/\/)[^\s/?#"]*@(?=[^\s/?#@"]*[.:]|localhost)/gi,
  /(?<=(?:^|[\s"]|[a-z]:|https?)\/\/)(?:[^\s/?#:@["]*:(?!\d+(?!\w)|\s)[^"\n]{0,300}|[^\s/?#"]*)@/gi,
  /(?<=^|[\s",;|'])(?!mailto:)[\w.%+@-]{1,100}:(?![\\/]|\d+[/?#])[^\s"]{1,300}@(?=[\p{L}\d[])/giu,
];

function withoutLogins(text: string): string {
  return text.includes('@') ? LOGINS.reduce((rest, login) => rest.replace(login, ''), text) : text;
}

const SECRET_KEY = /token|key|secret|pass|pwd|auth|sig|session|preview|share|access|jwt|otp|code|credential/i;
/** Nearly no URL of a long list passes these two tests. The first is by far the quicker. */
const HAS_LOGIN_OR_QUERY = /[@?&;#]/;
const MAY_HOLD_SECRET = new RegExp(`@|${SECRET_KEY.source}|[a-z\\d]{16}`, 'i');
const SURELY_SECRET_KEY =
  /token|secret|passw|pwd|bypass|jwt|credential|signature|authoriz|(?:^|[^a-z]|api)(?:key|pass|auth|sig|otp)$/i;
/** Keys of a page's own query that have a secret's name inside them. */
const INNOCENT_KEY = /keyword|author$|design|(?:zip|post|product)_?code/i;
/** What a page's own query holds: `red`, `running-shoes`, `1234`. */
const ORDINARY_VALUE = /^(?:.{0,7}|\p{Ll}{1,15}(?:[ +_,-]\p{Ll}{1,15})*)$/u;
/** A value ends before the marks of a sentence around it. */
const KEY_AND_VALUE = /(?<=[?&;#])([^\s"=?&;#]*)=([^\s"&#]*[^\s"&#:.,'])?|(?<=[?&])[^\s"=?&;#]+(?=[\s"&#]|$)/g;
/** The same in an address that is another's value, as in `?next=%2Fa%3Ftoken%3D…`. */
const INNER_KEY_AND_VALUE = /(?:[?;]|%3F|%26)([\w.-]+)(?:=|%3D)([^%;]*)/gi;

/** Whether a value looks like a token, or its key says that it is one. */
export function mayBeToken(key: string, value: string): boolean {
  return SECRET_KEY.test(key) || isToken(key, value) || !ORDINARY_VALUE.test(value);
}

export function isToken(key: string, value: string): boolean {
  if (SURELY_SECRET_KEY.test(key)) return true;
  if (ORDINARY_VALUE.test(value)) return false;
  const isRandom = (word: string): boolean => [/\d/, /[a-z]/, /[A-Z]/].every((kind) => kind.test(word));
  return (
    (SECRET_KEY.test(key) && !INNOCENT_KEY.test(key)) || (value.match(/(?<!%.?)[a-z\d]{16,}/gi) ?? []).some(isRandom)
  );
}

function maskValues(text: string, isSecret: typeof isToken): string {
  return text.replace(KEY_AND_VALUE, (whole, key: string | undefined, value = '') => {
    // With no `=`, the key may be a token itself.
    if (key === undefined) return isSecret('', whole) ? MASK : whole;
    const pairs = [[whole, key, value], ...value.matchAll(INNER_KEY_AND_VALUE)];
    return value !== '' && pairs.some(([, name, its]) => isSecret(name, its)) ? `${key}=${MASK}` : whole;
  });
}
