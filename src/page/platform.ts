import { type Headers, header } from '../model/http.ts';
import type { Platform } from '../model/platform.ts';
import type { PageScan } from './scan.ts';

interface Sign {
  platform: Platform;
  headers: Record<string, RegExp>;
  generator?: RegExp;
  /** The address of a script or stylesheet. */
  code?: RegExp;
}

const ANY = /./;

/** Whatever writes robots.txt comes before whatever only hosts the site, or stands in front of it. */
const SIGNS: readonly Sign[] = [
  {
    platform: 'shopify',
    headers: { 'x-shopid': ANY, 'x-shopify-stage': ANY, 'powered-by': /shopify/i },
    code: /\/cdn\/shop\/t\/|\/\/cdn\.shopify\.com\/s\/files\/.*\/t\//,
  },
  { platform: 'wix', headers: { 'x-wix-request-id': ANY }, generator: /^wix\.com/i },
  { platform: 'squarespace', headers: { server: /^squarespace/i } },
  { platform: 'webflow', headers: { 'x-wf-region': ANY }, generator: /^webflow/i },
  {
    platform: 'wordpress',
    headers: { link: /api\.w\.org/ },
    generator: /^wordpress/i,
    code: /\/wp-(?:content|includes)\//,
  },
  { platform: 'nextjs', headers: { 'x-powered-by': /next\.js/i }, code: /\/_next\/static\// },
  { platform: 'github-pages', headers: { server: /^github\.com/i } },
  { platform: 'cloudflare', headers: { 'cf-ray': ANY, server: /^cloudflare/i } },
];

/** What a page is built or hosted on, where it shows. */
export function platformOf(headers: Headers, { generator, assets }: PageScan): Platform | null {
  const shows = (sign: Sign): boolean =>
    Object.entries(sign.headers).some(([name, value]) => value.test(header(headers, name))) ||
    sign.generator?.test(generator) === true ||
    assets.some(({ kind, url }) => kind === 'code' && sign.code?.test(url));
  return SIGNS.find(shows)?.platform ?? null;
}
