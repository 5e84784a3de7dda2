export function isAbsoluteUrl(value: string): boolean {
  return /^https?:\/\/[^\s\p{Cc}/][^\s\p{Cc}]*$/iu.test(value) && URL.canParse(value);
}

/** The absolute URL that a faulty Sitemap value most likely meant, or null if it does not name its host. */
export function absoluteSitemap(value: string): string | null {
  const [, scheme = 'https', rest] =
    /^["'<]?(?:(https?):?\/{1,3}|\/\/)?([^\s/."'<>]+\.[^\s/]+\/[^\s"'<>]*)["'>]?$/i.exec(value) ?? [];
  const url = `${scheme}://${rest}`;
  return rest !== undefined && isAbsoluteUrl(url) ? url : null;
}
