import { isbot } from 'isbot';
import { identify } from '../core/agent.ts';
import { crawlers, findCrawler } from '../crawlers/registry.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import { detached } from './formats/request.ts';

/** Who a User-Agent header presents: a crawler, a program that the registry lacks (by its name), or a browser (null). */
export type Sender = Crawler | string | null;

/** The usual browsers, with no room for a name. Most lines have one, and this is quicker than a look-up. */
const PLAIN_BROWSER = new RegExp(
  [
    String.raw`^Mozilla/5\.0 \((?:Windows NT 10\.0; Win64; x64|Macintosh; Intel Mac OS X [\d_.]+|X11; Linux x86_64`,
    String.raw`|Linux; Android [\d.]+; (?:K|SM-[A-Z]\d+[A-Z]?|Pixel \d+)|iPhone; CPU iPhone OS [\d_]+ like Mac OS X)`,
    String.raw`(?:; rv:[\d.]+\) Gecko/\d+ Firefox/[\d.]+`,
    String.raw`|\) AppleWebKit/[\d.]+ \(KHTML, like Gecko\)(?: (?:Chrome|Version|Mobile|Safari|Edg)(?:/[\dE.]+)?){2,4})$`,
  ].join(''),
);
const HEADERS_KEPT = 20_000;
/** Real headers are far shorter, and give their name well within this. */
const LONGEST_HEADER = 600;
const LONGEST_NAME = 60;
/** Any registered name, anywhere. Looking for one costs far less than reading a header with `identify`. */
const ANY_NAME = new RegExp(crawlers.map(({ token }) => token.replace(/\W+/g, '\\W*')).join('|'), 'i');

function senderOf(header: string): Sender {
  const isBot = isbot(header);
  if (!isBot && !ANY_NAME.test(header)) return null;
  const { name } = identify(header);
  return findCrawler(name) ?? (isBot ? shorten(name, LONGEST_NAME) : null);
}

/** Tells bots from browsers. A log repeats few headers many times, so each is read once. */
export class Senders {
  private readonly known = new Map<string, Sender>();

  /** Null for a browser, and where no header was sent. */
  of(userAgent: string): Sender {
    if (userAgent === '' || PLAIN_BROWSER.test(userAgent)) return null;
    const header = userAgent.length > LONGEST_HEADER ? userAgent.slice(0, LONGEST_HEADER) : userAgent;
    const sender = this.known.get(header);
    return sender === undefined ? this.learn(detached(header)) : sender;
  }

  private learn(header: string): Sender {
    if (this.known.size >= HEADERS_KEPT) this.known.clear();
    const sender = senderOf(header);
    this.known.set(header, sender);
    return sender;
  }
}
