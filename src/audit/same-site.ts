import { getDomain, getSubdomain } from 'tldts';
import { isLocalUrl } from '../core/typed-values.ts';

/** The name that an owner registers. Each customer of a host such as github.io has their own. Null for an IP address. */
export function domainOf({ hostname }: URL): string | null {
  return getDomain(hostname, { allowPrivateDomains: true });
}

export function isSameSite(url: URL, site: URL): boolean {
  if (url.hostname === site.hostname || url.hostname.endsWith(`.${site.hostname}`)) return true;
  const domain = domainOf(site);
  return domain !== null && domainOf(url) === domain;
}

const STAGING_LABEL = /(?:^|[.-])(?:staging|stage|stg|uat|preprod|qa|dev|test|preview)\d*(?:$|[.-])/;
const STAGING_DOMAIN =
  /\.(?:local|internal|vercel\.app|netlify\.app|pages\.dev|wpengine(?:powered)?\.com|kinsta\.cloud|pantheonsite\.io|herokuapp\.com|webflow\.io|ngrok(?:-free)?\.(?:io|app))$/;

/** Whether a site names a host that is not for the public, such as localhost or a staging copy, and is not its own. */
export function isNotPublic(url: URL, site: URL): boolean {
  if (url.hostname === site.hostname) return false;
  const isStaging = ({ hostname }: URL): boolean =>
    STAGING_DOMAIN.test(hostname) || STAGING_LABEL.test(getSubdomain(hostname) ?? '');
  return isLocalUrl(url.href) || (isStaging(url) && !isStaging(site));
}
