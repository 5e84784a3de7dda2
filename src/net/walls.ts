import { type Headers, header, webUrl } from '../model/http.ts';
import { isRedirect, isRefusal, type VendorWall, type Wall } from '../model/outcome.ts';
import type { Answer } from './answer.ts';
import { readWallPage, type WallPage } from './wall-page.ts';

type Sign<Evidence> = [vendor: string, kind: VendorWall['kind'], evidence: Evidence];

const SEARCHED_BYTES = 128 * 1024;

/** Headers that only the wall's own answer has. */
const HEADER_SIGNS: readonly Sign<[name: string, value: RegExp, onlyInRefusal?: true]>[] = [
  ['Cloudflare', 'challenge', ['cf-mitigated', /challenge/i]],
  ['Cloudflare', 'payment', ['crawler-price', /./, true]],
  ['AWS WAF', 'challenge', ['x-amzn-waf-action', /captcha|challenge/i]],
  ['DataDome', 'challenge', ['x-dd-b', /^[12]$/, true]],
  ['DataDome', 'block', ['x-dd-b', /^3$/, true]],
  ['Vercel', 'challenge', ['x-vercel-mitigated', /challenge/i]],
  ['Vercel', 'block', ['x-vercel-mitigated', /deny/i]],
  ['Sucuri', 'block', ['x-sucuri-block', /./]],
  ['SiteGround', 'challenge', ['sg-captcha', /challenge/i]],
];

/** With a status that refuses, a mark anywhere in the body only has to name the vendor. */
const REFUSAL_SIGNS: readonly Sign<RegExp>[] = [
  [
    'Cloudflare',
    'challenge',
    /_cf_chl_opt|\/cdn-cgi\/challenge-platform\/h\/(?!\w\/scripts\/jsd)|<title>Just a moment/,
  ],
  ['Cloudflare', 'block', /Attention Required! \| Cloudflare|Sorry, you have been blocked|[Ee]rror(?: code:)? 1020/],
  ['TollBit', 'payment', /valid TollBit Token/i],
  ['AWS WAF', 'challenge', /gokuProps/],
  ['Akamai', 'challenge', /\/_sec\/cp_challenge\/|sec-if-cpt-container/],
  ['Akamai', 'block', /Reference&#32;&#35;18|errors(?:&#46;|\.)edgesuite(?:&#46;|\.)net/],
  ['DataDome', 'challenge', /captcha-delivery\.com/],
  ['Imperva', 'block', /Incapsula incident ID/],
  ['Imperva', 'challenge', /Pardon Our Interruption/],
  ['Vercel', 'challenge', /Vercel Security Checkpoint/],
  ['Sucuri', 'challenge', /sucuri_cloudproxy_js/],
  ['Sucuri', 'block', /Sucuri Web[Ss]ite Firewall/],
  ['Anubis', 'challenge', /id="anubis_challenge"/],
  ['Anubis', 'block', /\/\.within\.website\/x\/cmd\/anubis\//],
  ['SiteGround', 'challenge', /\/\.well-known\/sgcaptcha\//],
  ['Fastly', 'challenge', /<title>Client Challenge/],
  ['HUMAN (PerimeterX)', 'challenge', /px-captcha/],
  ['HUMAN (PerimeterX)', 'block', /Access to this page has been denied/],
];

/** Answers that anyone could give, and that name a vendor only where it stands in front. */
const FRONT_SIGNS: readonly Sign<(status: number, body: string) => boolean>[] = [
  ['Akamai', 'block', (_, body) => body.includes('Access Denied')],
  ['Fastly', 'block', (status) => status === 406],
  // Its block of AI crawlers.
  ['Cloudflare', 'block', (_, body) => body.trim() === 'Your request was blocked.'],
];

/** Spares nearly every page the parse below. */
const MAY_BE_WALL =
  /anubis|Incapsula|Pardon Our Interruption|gokuProps|cp_challenge|sec-if-cpt|sucuri_cloudproxy|sgcaptcha|_fs-ch-|_cf_chl_opt/;

/** With a status that serves, the mark must be at work in a bare page. Quoted in its text, it counts for nothing. */
const PAGE_SIGNS: readonly Sign<(page: WallPage, status: number) => boolean>[] = [
  ['Anubis', 'challenge', ({ markup }) => markup.includes(' id=anubis_challenge\n')],
  [
    'Anubis',
    'block',
    ({ markup }) => /^(?:img|script) src=\S{0,200}\/\.within\.website\/x\/cmd\/anubis\//m.test(markup),
  ],
  ['Imperva', 'block', ({ text }) => /^(?:Request unsuccessful\. )?Incapsula incident ID/.test(text)],
  ['Imperva', 'block', ({ markup }) => markup.includes('\niframe src=/_Incapsula_Resource')],
  [
    'Imperva',
    'challenge',
    ({ title, text }) => (title || text.slice(0, 23)) === 'Pardon Our Interruption' && text.length < 1200,
  ],
  [
    'Imperva',
    'challenge',
    // Normal pages load this script too.
    ({ title, text, markup }) =>
      title + text === '' && markup.includes('src=/_Incapsula_Resource') && !/ src=(?!\/_Incapsula)/.test(markup),
  ],
  ['AWS WAF', 'challenge', ({ markup }, status) => status === 202 && markup.includes('gokuProps')],
  ['Akamai', 'challenge', ({ markup }) => markup.includes(' id=sec-if-cpt-container\n')],
  ['Akamai', 'challenge', ({ markup, text }) => text.length < 200 && markup.includes('=/_sec/cp_challenge/')],
  ['Sucuri', 'challenge', ({ markup }) => markup.includes('sucuri_cloudproxy_js')],
  ['SiteGround', 'challenge', ({ markup }) => markup.includes('/.well-known/sgcaptcha/')],
  ['Fastly', 'challenge', ({ title, markup }) => title === 'Client Challenge' && markup.includes('/_fs-ch-')],
  [
    'Cloudflare',
    'challenge',
    ({ title, markup }) => title.startsWith('Just a moment') && markup.includes('_cf_chl_opt'),
  ],
];

const FRONTS: readonly [vendor: string, name: string, value?: RegExp][] = [
  ['Cloudflare', 'cf-ray'],
  ['Cloudflare', 'server', /^cloudflare/i],
  ['Akamai', 'server', /^AkamaiGHost/i],
  ['Amazon CloudFront', 'x-amz-cf-id'],
  ['DataDome', 'x-datadome'],
  ['Imperva', 'x-iinfo'],
  ['Vercel', 'x-vercel-id'],
  ['Sucuri', 'x-sucuri-id'],
  ['Fastly', 'x-served-by', /^cache-/],
];

/** The vendor that stands in front of a site, which says nothing of who refused a request. */
export function vendorInFront(headers: Headers): string | null {
  return FRONTS.find(([, name, value = /./]) => value.test(header(headers, name)))?.[0] ?? null;
}

/** The bot wall that answered in the site's place, if one did. */
export function recogniseWall(status: number, headers: Headers, body: Uint8Array): Wall | null {
  // Challenges also come as 503, which otherwise means an outage.
  const refuses = isRefusal(status) || status === 503;
  const sign =
    HEADER_SIGNS.find(
      ([, , [name, value, onlyInRefusal]]) => (refuses || !onlyInRefusal) && value.test(header(headers, name)),
    ) ?? (refuses ? refusalSign(status, headers, startOf(body)) : pageSign(status, startOf(body)));
  return sign === undefined ? null : { vendor: sign[0], kind: sign[1] };
}

/** TollBit sends a crawler to the site's `tollbit.` subdomain, which asks it to pay. */
export function tollRedirect(url: URL, status: number, headers: Headers): Wall | null {
  const target = isRedirect(status) ? webUrl(header(headers, 'location'), url.href) : null;
  const isToll = target !== null && target.hostname !== url.hostname && /^tollbit\.[^.]+\./.test(target.hostname);
  return isToll ? { vendor: 'TollBit', kind: 'payment' } : null;
}

const LOGIN_PATH = /log[-_]?[io]n|sign[-_]?in|auth|sso|password/i;

/** A wall that no vendor's sign gives away: a bare page with status 202, or a redirect to a bare login form. */
export function unsignedWall({ status, headers, body, url, redirects }: Answer): Wall | null {
  const mayBeLogin = status === 200 && redirects.length > 0 && LOGIN_PATH.test(new URL(url).pathname);
  if (!(mayBeLogin || status === 202) || !/html/i.test(header(headers, 'content-type'))) return null;
  const { isBare, markup } = readWallPage(startOf(body));
  if (!isBare || (mayBeLogin && !/^input type=password$/im.test(markup))) return null;
  return { vendor: null, kind: mayBeLogin ? 'login' : 'challenge' };
}

function startOf(body: Uint8Array): string {
  return Buffer.from(body.buffer, body.byteOffset, Math.min(body.length, SEARCHED_BYTES)).toString('latin1');
}

function refusalSign(status: number, headers: Headers, body: string): Sign<unknown> | undefined {
  const front = vendorInFront(headers);
  return (
    REFUSAL_SIGNS.find(([, , mark]) => mark.test(body)) ??
    FRONT_SIGNS.find(([vendor, , isOwnAnswer]) => vendor === front && isOwnAnswer(status, body))
  );
}

function pageSign(status: number, body: string): Sign<unknown> | undefined {
  if (status >= 300 || !MAY_BE_WALL.test(body) || !/^\W{0,200}</.test(body)) return undefined;
  const page = readWallPage(body);
  return page.isBare ? PAGE_SIGNS.find(([, , isAtWork]) => isAtWork(page, status)) : undefined;
}
