import { header } from '../../model/http.ts';
import { isSuccess, outcomeOf, serverVerdict } from '../../model/outcome.ts';
import { MOBILE_BROWSER } from '../../model/user-agents.ts';
import type { Answer } from '../../net/answer.ts';
import type { HttpClient } from '../../net/client.ts';
import { vendorInFront } from '../../net/walls.ts';
import { headerDirectives } from '../directives.ts';
import { type PageSeen, type PageSurvey, posesAsPhone, shortfallOf } from '../evidence.ts';
import { type PageScan, scanPage } from '../page-scan.ts';
import type { AuditedCrawler } from '../plan.ts';
import { survey } from './survey.ts';

const PAGE_LIMIT = 1024 * 1024;
/** As many as Google follows. */
const MOST_REDIRECTS = 10;
const NO_PAGE: PageScan = { directives: [], textLength: 0, assets: [], linkedOrigins: [] };

export function requestPage(client: HttpClient, url: URL, from: URL | null, userAgent: string, retry: boolean) {
  return client.get(url, { userAgent, from, retry, limit: PAGE_LIMIT, mostRedirects: MOST_REDIRECTS });
}

export async function surveyPage(
  client: HttpClient,
  url: URL,
  agents: readonly AuditedCrawler[],
  onAnswer: () => void,
): Promise<PageSurvey> {
  const digest = pageDigester();
  const ask = async (userAgent: string, retry: boolean): Promise<PageSeen> =>
    digest(await requestPage(client, url, null, userAgent, retry).finally(onAnswer));
  const differs = (seen: PageSeen, browser: PageSeen): boolean =>
    seen.server !== browser.server || shortfallOf(seen, browser) !== null;
  const isNormal = ({ server }: PageSeen): boolean => server === 'served' || server === 'not-found';
  const result = await survey(client, { ask, isNormal, differs }, agents);
  const needsPhone = agents.some((agent) => {
    const seen = result.seen.get(agent.token);
    return seen !== undefined && posesAsPhone(agent) && shortfallOf(seen, result.controls.browser) !== null;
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
