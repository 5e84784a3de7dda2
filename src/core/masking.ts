const MASK = '…';
/** A parameter: what starts it, its key, and its value if it has one. */
const PARAMETER = /([?&;#])([^=&;#?]*)(=[^&]*)?/g;
const FIRST_MARK = /[?;#]|&(?=[\w-]+=)/;
const PLAIN_KEY = /^[\w.[\]-]{0,40}$/;
const PLAIN_WORDS = /^[a-z_-]{0,20}$/i;

/** A path as a report may show it. Its parameters keep their keys, and lose their values, which may be secrets. */
export function maskQuery(path: string): string {
  const start = path.search(FIRST_MARK);
  if (start < 0) return path;
  const masked = path.slice(start).replace(PARAMETER, (_, mark: string, key: string, value?: string) => {
    // With no `=`, the key may be a token itself.
    if (value === undefined) return mark + (PLAIN_WORDS.test(key) ? key : MASK);
    const shownKey = PLAIN_KEY.test(key.replace(/%5[BD]/gi, '')) ? key : MASK;
    return `${mark}${shownKey}=${value === '=' ? '' : MASK}`;
  });
  return path.slice(0, start) + masked;
}
