import { isbot } from 'isbot';
import { identify } from '../core/agent.ts';
import { crawlers, findCrawler, unregisteredCrawler } from '../crawlers/registry.ts';
import { shorten } from '../messages/quote.ts';
import type { Crawler } from '../model/crawler.ts';
import { detached } from './formats/request.ts';

/** Who a User-Agent header presents: a crawler, another program (by its name), or a browser (null). */
export type Sender = Crawler | string | null;

/** A header and who it presents. All browsers are one client, without a header. */
export interface Client {
  userAgent: string;
  sender: Sender;
}

const BROWSER: Client = { userAgent: '', sender: null };

export const isCrawler = (sender: Sender): sender is Crawler => sender !== null && typeof sender !== 'string';

/** The usual browsers, with no room for a name. Most lines have one, and this is quicker than a look-up. */
const PLAIN_BROWSER = new RegExp(
  [
    String.raw`^Mozilla/5\.0 \((?:Windows NT 10\.0; Win64; x64|Macintosh; Intel Mac OS X [\d_.]+|X11; Linux x86_64`,
    String.raw`|Linux; Android [\d.]+; (?:K|SM-[A-Z]\d+[A-Z]?|Pixel \d+)|iPhone; CPU iPhone OS [\d_]+ like Mac OS X)`,
    String.raw`(?:; rv:[\d.]+\) Gecko/\d+ Firefox/[\d.]+`,
    String.raw`|\) AppleWebKit/[\d.]+ \(KHTML, like Gecko\)(?: (?:Chrome|Version|Mobile|Safari|Edg)(?:/[\dE.]+)?){2,4})$`,
  ].join(''),
);
const [HEADERS_KEPT, RECENT_SLOTS] = [20_000, 4096];
/** Real headers are far shorter, and give their name well within this. */
const LONGEST_HEADER = 600;
const LONGEST_NAME = 60;
/** The word that ends each part of a header, before its version if it has one. */
const LAST_WORDS = /(?<=[ (;])[\w.-]+(?=[/;)]|$)/g;
/** Files name these too, but they stand in the headers of browsers, or of bots with other names. */
const NO_CRAWLER =
  /^(?:mozilla|opera|chrome|safari|firefox|gecko|android|linux|windows|mobile|compatible|google|web|bot|robot|spider|crawler)$/i;

/** Tells bots from browsers. A log repeats few headers many times, so each is read once. */
export class Senders {
  private readonly known = new Map<string, Client>();
  /** Recent headers, by a few of their characters. To find one in `known`, V8 must hash all of it. */
  private readonly recent: (Client | undefined)[] = new Array(RECENT_SLOTS).fill(undefined);
  private lastHeader = '';
  private lastClient = BROWSER;
  /** The crawlers that the registry lacks, by lower-case name. */
  private readonly named: ReadonlyMap<string, Crawler>;
  /** Any crawler's name, anywhere. Looking for one costs far less than reading a header with `identify`. */
  private readonly anyName: RegExp;

  /** `names` count as crawlers beside the registry's. */
  constructor(names: readonly string[] = []) {
    const named = names.filter((name) => !NO_CRAWLER.test(name)).map(unregisteredCrawler);
    const patterns = [...crawlers, ...named].map(({ token }) => shorten(token, LONGEST_NAME).replace(/\W+/g, '\\W*'));
    this.named = new Map(named.map((crawler) => [crawler.token.toLowerCase(), crawler]));
    this.anyName = new RegExp(patterns.join('|'), 'i');
  }

  /** A request without a header counts as a browser's. */
  of(userAgent: string): Client {
    // A page's images follow it.
    if (userAgent !== this.lastHeader) {
      this.lastClient = this.find(userAgent);
      this.lastHeader = userAgent;
    }
    return this.lastClient;
  }

  private find(userAgent: string): Client {
    const { length } = userAgent;
    if (length === 0) return BROWSER;
    let slot = length;
    for (let step = 1; step < 6; step++)
      slot = (slot * 31 + userAgent.charCodeAt((length * (step * 3 - 1)) >> 4)) & (RECENT_SLOTS - 1);
    let client = this.recent[slot];
    if (client === undefined || client.userAgent !== userAgent) {
      if (PLAIN_BROWSER.test(userAgent)) return BROWSER;
      const header = length > LONGEST_HEADER ? userAgent.slice(0, LONGEST_HEADER) : userAgent;
      client = this.known.get(header) ?? this.learn(detached(header));
      this.recent[slot] = client;
    }
    return client.sender === null ? BROWSER : client;
  }

  private learn(userAgent: string): Client {
    if (this.known.size >= HEADERS_KEPT) this.known.clear();
    const client = { userAgent, sender: this.senderOf(userAgent) };
    this.known.set(userAgent, client);
    return client;
  }

  private senderOf(header: string): Sender {
    const isBot = isbot(header);
    if (!isBot && !this.anyName.test(header)) return null;
    const { name, lookupOrder } = identify(header);
    // A bot's name need not stand first, as in "compatible; Yahoo! Slurp".
    const laterNames = isBot ? (header.toLowerCase().match(LAST_WORDS) ?? []) : [];
    const named = [...lookupOrder, ...laterNames].map((one) => this.named.get(one)).find(Boolean);
    return findCrawler(name) ?? named ?? (isBot ? shorten(name, LONGEST_NAME) : null);
  }
}
