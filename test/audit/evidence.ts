import { pageReader } from '../../src/audit/collect/pages.ts';
import { judge } from '../../src/audit/judge/judge.ts';
import { planAudit } from '../../src/audit/plan.ts';
import { Rulebook } from '../../src/audit/rulebook.ts';
import { contentOf, stateOf } from '../../src/fetch/robots-answer.ts';
import { siteAddress } from '../../src/lists/site-address.ts';
import { BROWSER, UNKNOWN_BOT } from '../../src/model/user-agents.ts';
import { PAGE } from '../support/site.ts';
import { OPEN } from './helpers.ts';

const ORIGIN = 'https://shop.example';
const NO_SITEMAPS = {
  results: [],
  skipped: 0,
  ownUrls: 0,
  sections: [],
  closedExamples: new Map(),
  patchEffects: [],
  flaws: [],
  notPublic: null,
};

function answerOf(path, route, agent) {
  const given = typeof route === 'function' ? route({ agent }) : route;
  const { status = 200, headers = {}, body = '' } = typeof given === 'string' ? { body: given } : given;
  const type = path.endsWith('.txt') ? 'text/plain' : 'text/html';
  const outcome = { status, failure: null, wall: null };
  return {
    url: ORIGIN + path,
    redirects: [],
    ...outcome,
    headers: { 'content-type': type, ...headers },
    body: Buffer.from(body),
  };
}

/** Judges a site with no server and no request. The routes are those of `startSite`, and each but robots.txt is a page. */
export function judged(routes, options = {}) {
  const { '/robots.txt': file, ...pages } = { '/robots.txt': OPEN, '/': PAGE, ...routes };
  const plan = planAudit(siteAddress(ORIGIN), options);
  const survey = (ask) => ({
    controls: { browser: ask(BROWSER), 'unknown-bot': ask(UNKNOWN_BOT) },
    seen: new Map(plan.chosen.flatMap(({ token, userAgent }) => (userAgent === null ? [] : [[token, ask(userAgent)]]))),
    rechecks: [],
  });
  const answer = answerOf('/robots.txt', file, BROWSER);
  const published = { ...answer, state: stateOf(answer), rulebook: new Rulebook(contentOf(answer)) };
  const own = { ...survey(() => published), published };
  const read = pageReader();
  const evidence = {
    origin: ORIGIN,
    home: ORIGIN,
    auditedAt: plan.now,
    own,
    surveys: new Map([[ORIGIN, own]]),
    published: new Map(),
    pages: Object.entries(pages).map(([path, route]) => ({
      ...survey((agent) => read(answerOf(path, route, agent))),
      url: ORIGIN + path,
      chosenBy: path === '/' ? 'home' : 'sitemap',
      mobile: null,
      withCookies: null,
    })),
    sitemaps: NO_SITEMAPS,
    otherOrigins: [],
    canonicals: new Map(),
    licenses: new Map(),
    reservations: [],
    subfolderFile: null,
    proposal: { findings: [], patch: null },
    isFlaky: false,
    isOutOfTime: false,
  };
  return judge(evidence, plan);
}
