import type { Control, ServerVerdict } from '../model/audit-verdicts.ts';
import type { Outcome } from '../model/outcome.ts';
import { type Answer, header, isSuccess, outcomeOf } from '../net/answer.ts';
import type { HttpClient } from '../net/client.ts';
import { MOBILE_BROWSER } from '../net/user-agents.ts';
import { vendorInFront } from '../net/walls.ts';
import { headerDirectives } from './directives.ts';
import { type PageScan, scanPage } from './page-scan.ts';
import type { Agent } from './plan.ts';
import { type Survey, survey } from './survey.ts';

const PAGE_LIMIT = 1024 * 1024;
/** As many as Google follows. */
const MOST_REDIRECTS = 10;
const LITTLE_TEXT = 100;
const NO_PAGE: PageScan = { directives: [], textLength: 0, assets: [], linkedOrigins: [] };

/** An answer for a page, without its body. */
export interface PageSeen extends Outcome, PageScan {
  server: ServerVerdict;
  /** Every address that was asked for, the last one too. */
  hops: string[];
  url: string;
  size: number;
  vendorInFront: string | null;
}

export interface PageSurvey extends Survey<PageSeen> {
  url: string;
  /** What a phone gets. Asked only where a crawler that poses as one is treated otherwise than the browser. */
  mobile: PageSeen | null;
}

export function requestPage(client: HttpClient, url: URL, from: URL | null, userAgent: string, retry: boolean) {
  return client.get(url, { userAgent, from, retry, limit: PAGE_LIMIT, mostRedirects: MOST_REDIRECTS });
}

export async function surveyPage(
  client: HttpClient,
  url: URL,
  agents: readonly Agent[],
  onAnswer: () => void,
): Promise<PageSurvey> {
  const digest = pageDigester();
  const ask = async (userAgent: string, retry: boolean): Promise<PageSeen> =>
    digest(await requestPage(client, url, null, userAgent, retry).finally(onAnswer));
  const differs = (seen: PageSeen, browser: PageSeen): boolean =>
    seen.server !== browser.server || oddityBeside(seen, browser) !== null;
  const isNormal = ({ server }: PageSeen): boolean => server === 'served' || server === 'not-found';
  const result = await survey(client, { ask, isNormal, differs }, agents);
  const needsPhone = agents.some((agent) => {
    const seen = result.seen.get(agent.token);
    return seen !== undefined && posesAsPhone(agent) && oddityBeside(seen, result.controls.browser) !== null;
  });
  return { ...result, url: url.href, mobile: needsPhone ? await ask(MOBILE_BROWSER, true) : null };
}

/** Most names get the same page, which is then read once. */
function pageDigester(): (answer: Answer) => PageSeen {
  let last: { answer: Answer; scan: PageScan } | null = null;
  function scanOf(answer: Answer): PageScan {
    const { url, body, headers } = answer;
    if (!/html|^$/i.test(header(headers, 'content-type'))) return { ...NO_PAGE, textLength: body.length };
    if (last?.answer.url !== url || Buffer.compare(last.answer.body, body) !== 0)
      last = { answer, scan: scanPage(new TextDecoder().decode(body), url) };
    return last.scan;
  }
  return (answer) => {
    const { url, headers } = answer;
    // A wall's or an error page's noindex is not the site's own.
    const isPage = isSuccess(answer);
    const scan = isPage ? scanOf(answer) : NO_PAGE;
    return {
      ...outcomeOf(answer),
      ...scan,
      directives: isPage ? [...headerDirectives(headers['x-robots-tag']), ...scan.directives] : [],
      server: serverVerdict(answer),
      hops: [...answer.redirects, url],
      url,
      size: answer.body.length,
      vendorInFront: vendorInFront(headers),
    };
  };
}

function serverVerdict({ status, failure, wall }: Outcome): ServerVerdict {
  if (wall !== null) return wall.kind === 'challenge' ? 'challenged' : 'refused';
  if (failure === 'rate-limited') return 'not-probed';
  if (failure !== null || status === null || status >= 500 || status === 408) return 'error';
  if (status === 404 || status === 410) return 'not-found';
  return status >= 400 ? 'refused' : status >= 300 ? 'error' : 'served';
}

export type Oddity = 'redirected' | 'empty';

/** Queries are left out, since they carry sessions and tracking. */
const placeOf = ({ url }: PageSeen): string => url.replace(/[?;].*/, '');
const posesAsPhone = ({ userAgent }: Agent): boolean => /\bMobile\b/.test(userAgent ?? '');

function oddityBeside(seen: PageSeen, browser: PageSeen): Oddity | null {
  if (seen.server !== 'served' || browser.server !== 'served') return null;
  if (placeOf(seen) !== placeOf(browser)) return 'redirected';
  const hasLessToRead = seen.size < LITTLE_TEXT || seen.textLength * 2 < browser.textLength;
  return seen.size * 4 < browser.size && seen.textLength < LITTLE_TEXT && hasLessToRead ? 'empty' : null;
}

/** How a served crawler fares worse than people do. Null also where the page varies by itself. */
export function oddityOf(page: PageSurvey, agent: Agent, seen: PageSeen): Oddity | null {
  const { browser } = page.controls;
  const browserAgain = page.rechecks.filter(({ control }) => control === 'browser');
  if (browserAgain.some((again) => oddityBeside(again.seen, browser) !== null)) return null;
  const isLikePhone =
    page.mobile?.server === 'served' && posesAsPhone(agent) && oddityBeside(seen, page.mobile) === null;
  return isLikePhone ? null : oddityBeside(seen, browser);
}

/** The controls that were not served, at first or when asked again. */
export function unservedControls(page: PageSurvey): { control: Control; seen: PageSeen; isLate: boolean }[] {
  return (['browser', 'unknown-bot'] as const).flatMap((control) => {
    const first = page.controls[control];
    const later = page.rechecks.filter((again) => again.control === control).map(({ seen }) => seen);
    const seen = [first, ...later].find(({ server }) => server !== 'served');
    return seen === undefined ? [] : [{ control, seen, isLate: seen !== first }];
  });
}
