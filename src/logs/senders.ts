import { isbot } from 'isbot';
import { identify } from '../core/agent.ts';
import { findCrawler } from '../crawlers/registry.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import { detached } from './formats/request.ts';

/** Who a User-Agent header presents: a crawler, a program that the registry lacks (by its name), or a browser (null). */
export type Sender = Crawler | string | null;

interface Seen {
  header: string;
  sender: Sender;
}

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

function senderOf(header: string): Sender {
  const { name } = identify(header);
  return findCrawler(name) ?? (isbot(header) ? shorten(name, LONGEST_NAME) : null);
}

/** Tells bots from browsers. A log repeats few headers many times, so each is read once. */
export class Senders {
  private readonly known = new Map<string, Seen>();
  /** Comparing a header with the last one of its length costs far less than hashing it. */
  private readonly lastByLength: (Seen | undefined)[] = new Array(LONGEST_HEADER + 1).fill(undefined);

  /** Null for a browser, and where no header was sent. */
  of(userAgent: string): Sender {
    if (userAgent === '' || PLAIN_BROWSER.test(userAgent)) return null;
    const header = userAgent.length > LONGEST_HEADER ? userAgent.slice(0, LONGEST_HEADER) : userAgent;
    const last = this.lastByLength[header.length];
    const seen = last?.header === header ? last : (this.known.get(header) ?? this.learn(detached(header)));
    this.lastByLength[header.length] = seen;
    return seen.sender;
  }

  private learn(header: string): Seen {
    if (this.known.size >= HEADERS_KEPT) this.known.clear();
    const seen = { header, sender: senderOf(header) };
    this.known.set(header, seen);
    return seen;
  }
}
