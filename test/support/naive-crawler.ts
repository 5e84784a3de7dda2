import { Parser } from 'htmlparser2';
import { parse } from '../../src/index.ts';

const GPTBOT = 'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; GPTBot/1.2; +https://openai.com/gptbot)';
const AT_ONCE = 4;

/** The addresses on the page's own origin that its tags name. `isWanted` gets each tag's name and attributes. */
export function linksIn(html, page, isWanted = (_name, _attributes) => true) {
  const links = [];
  const onopentag = (name, attributes) => {
    const target = attributes.href ?? attributes.src;
    if (target !== undefined && isWanted(name, attributes)) links.push(target);
  };
  new Parser({ onopentag }).end(html);
  return onOriginOf(page, links);
}

function onOriginOf(page, links) {
  const urls = links.filter((link) => URL.canParse(link, page)).map((link) => new URL(link, page));
  return urls.filter(({ origin }) => origin === new URL(page).origin).map(({ href }) => href.split('#')[0]);
}

async function visit(url) {
  // A redirect is followed like a link, so that it too obeys the rules and stays on the origin.
  const response = await fetch(url, { headers: { 'user-agent': GPTBOT }, redirect: 'manual' });
  const { status, headers } = response;
  const body = await response.text();
  if (headers.has('location')) return { url, status, links: onOriginOf(url, [headers.get('location')]) };
  return { url, status, links: headers.get('content-type')?.includes('html') ? linksIn(body, url) : [] };
}

/**
 * Crawls as GPTBot, breadth first, by the site's robots.txt and with no other judgement: it ignores nofollow and
 * canonical links, and keeps no cookies. Gives the status of each URL that it asked for, `budget` at most.
 */
export async function crawlNaively(origin, budget) {
  const file = await fetch(`${origin}/robots.txt`, { headers: { 'user-agent': GPTBOT }, redirect: 'error' });
  const robots = parse(await file.text());
  const found = new Set([`${origin}/`]);
  const queue = [...found];
  const visits = [];
  const statuses = new Map();
  // Requests overlap, but answers are read in the queue's order, so that every run takes the same course.
  for (let next = 0; next < Math.min(queue.length, budget); next++) {
    while (visits.length < Math.min(queue.length, budget, next + AT_ONCE)) visits.push(visit(queue[visits.length]));
    const { url, status, links } = await visits[next];
    statuses.set(url, status);
    for (const link of links) {
      if (!found.has(link) && robots.isAllowed(link, 'GPTBot')) queue.push(link);
      found.add(link);
    }
  }
  return statuses;
}
