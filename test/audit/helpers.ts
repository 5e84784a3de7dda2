import { PAGE, startSite, urlset } from '../support/site.ts';

export const OPEN = 'User-agent: *\nDisallow: /admin/\n';

/** A healthy site, but for the routes given. */
export const site = (routes = {}) => startSite({ '/robots.txt': OPEN, '/': PAGE, ...routes });

/** A route that gives `special` to the names that match, and `usual` to all others. */
export const forNames =
  (names, special, usual = PAGE) =>
  (seen) => {
    const route = names.test(seen.agent) ? special : usual;
    return typeof route === 'function' ? route(seen) : route;
  };

export const codes = (report) => report.findings.map(({ code }) => code);
export const alarms = (report) => report.findings.filter(({ severity }) => severity !== 'info').map(({ code }) => code);
export const argsOf = (report, wanted) => report.findings.find(({ code }) => code === wanted)?.args;
export const verdicts = ({ answers }) => [answers.search.verdict, answers.aiSearch.verdict, answers.training.verdict];

export function row(report, wanted) {
  const { rules, server, agreement } = report.crawlers.find(({ token }) => token === wanted).pages[0];
  return `${rules} ${server} ${agreement}`;
}

export const drop = ({ request }) => void request.socket.destroy();

export function trickle({ response }) {
  response.writeHead(200, { 'content-type': 'text/plain' }).write('#');
  const timer = setInterval(() => response.write('#'), 20);
  response.on('close', () => clearInterval(timer));
}

export function endless({ response }) {
  const more = () => {
    while (!response.destroyed && response.write('User-agent: *\nDisallow: /x\n'.repeat(2000)));
  };
  response.writeHead(200, { 'content-type': 'text/plain' }).on('drain', more);
  more();
}

export const withHead = (markup) => PAGE.replace('</head>', `${markup}</head>`);
export const withLinks = (paths) =>
  PAGE.replace('</body>', `${paths.map((path) => `<a href="${path}">More</a>`).join('')}</body>`);
export const numbered = (folder, amount) => Array.from({ length: amount }, (_, index) => `${folder}${index}`);

/** A site whose sitemap lists these paths, and which serves a page for any path that has no route. */
export const siteWithSitemap = (paths, routes = {}) =>
  site({ '/sitemap.xml': ({ origin }) => urlset(paths.map((path) => origin + path)), '*': PAGE, ...routes });

/** An operator's three verdicts, such as "yes limited? -". A question mark is for one that is assumed. */
export function uses({ operators }, wanted) {
  const { index, quote, train } = operators.find(({ operator }) => operator === wanted);
  return [index, quote, train].map((use) => (use === null ? '-' : use.verdict + (use.assumed ? '?' : ''))).join(' ');
}
