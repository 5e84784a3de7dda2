import { getDomain } from 'tldts';

/** The name that an owner registers. Each customer of a host such as github.io has their own. Null for an IP address. */
export function domainOf({ hostname }: URL): string | null {
  return getDomain(hostname, { allowPrivateDomains: true });
}

export function isSameSite(url: URL, site: URL): boolean {
  if (url.hostname === site.hostname || url.hostname.endsWith(`.${site.hostname}`)) return true;
  const domain = domainOf(site);
  return domain !== null && domainOf(url) === domain;
}
