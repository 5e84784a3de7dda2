// Programs put their user's name, address or key in the User-Agent header, in any shape. So a word is masked unless it is
// known to describe the program: its name, a product with a version, a platform, or the address of a page about it.
import { MASK } from '../model/masking.ts';

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().replace(/\s+/g, '|')})$`, 'i');

/** Real headers are shorter. The limit also bounds the time that a hostile one takes. */
const LONGEST_HEADER = 600;
const LONGEST_WORD = 50;
/** A word with the marks before it. */
const WORD = /([\s;,()[\]{}<>"|]*)([^\s;,()[\]{}<>"|]*)/g;
const MASKS = new RegExp(`${MASK}(?: ${MASK})+`, 'g');

const BROWSER = anyOf(`mozilla applewebkit chrome chromium headlesschrome crios safari gecko firefox version mobile
  build edg[ea]? opr opera trident msie`);
const PLATFORM = anyOf(String.raw`compatible khtml like u windows nt win(?:32|64) wow64 x11 linux ubuntu android
  macintosh intel mac macos os x ios iphone ipad cpu darwin x64 x86(?:_64)? i[36]86 amd64 arm64 aarch64 java rv:[\d.]{1,7}`);
/** These say what a program does, and nothing of who runs it. */
const ACTIVITY = anyOf('subscribers? readers? verifying pingback feed rss web link search client library beta');
const BOT_WORD = /bot\b|crawl|spider|scrap|fetch|scan|monitor|check|preview|index|archiv|validat|uptime/i;
/** What follows such a word is somebody's, however much it looks like a product. */
const OWNER = anyOf(`(?:user|device|account|customer|client|session|install|feed|subscriber|app|api)[-_]?(?:id|name|key)
  user usr login name owner account customer member subscriber tenant device host hostname machine serial licen[cs]e
  id uid uuid guid udid imei ip key token secret password auth bearer session e?-?mail phone tel from for by at`);

/** Perl's names have `::` in them, but before more than the hexadecimal of an IPv6 address. */
const NAME = /^[\p{L}\d](?:[\p{L}\d._!+*-]|%20|::(?=\p{L}*[g-zG-Z]))*$/u;
const NAME_PART = /[\p{L}\d]+/gu;
/** A long number, hexadecimal, or letters and digits that alternate as in no word. */
const RANDOM = /\d{4}|^(?:[\da-f]{8,}|[\dA-F]{8,})$|\d\p{L}+\d+\p{L}+\d|(?:[a-z]{1,2}[A-Z]+){4}|.{32}/u;
const VERSION = /^v?\d{1,3}(?:(?:[._]\d{1,5}){1,3}(?:[-.]?(?:[a-z]|alpha|beta|rc|dev)\d?)?)?$/i;
const IPV4 = /(?<!\d)(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)[._-]){3}\d{1,3}(?!\d)/;
const IPV6 = /^[\da-f]{0,4}:[\da-f]{0,4}:/i;
const DOMAIN = /^(?:[a-z\d-]+\.)+[a-z]{2,}$/i;
const ADDRESS = /^(.{0,12}?)(https?:\/\/|www\.)(?:[^/]*@)?([^/?#:]*)(?::\d+)?([^?#]*)(.*)$/i;
const INFO_WORD = /bot|crawl|spider|fetch|agent|about|help|docs|faq|support|polic/i;
/** A step of a path that a user's name or number follows, or that is one. */
const OWNER_STEP = anyOf('u users? profiles? people members? accounts? feeds? subscri\\w+ tokens? keys? ids?');

/** A User-Agent header as a report may show it. */
export function maskHeader(header: string): string {
  // Half of a word could pass for something else, such as half of a mail address for a name.
  const text = header.length > LONGEST_HEADER ? header.slice(0, LONGEST_HEADER).replace(/\S{1,600}$/, MASK) : header;
  const masker = new Masker();
  return text
    .replace(/ ?[[(]at[\])] ?/gi, '@')
    .replace(WORD, (_, marks: string, word: string) => marks.replace(/\s+/g, ' ') + masker.next(marks, word))
    .replace(MASKS, MASK);
}

/**
 * The name of a bot that the registry lacks, which may be as much as its whole header. Given the header that it came
 * from, the name also loses the words that are masked there, such as the start of a mail address.
 */
export function maskBotName(name: string, header: string = name): string {
  const shown = new Set(maskHeader(header).match(NAME_PART));
  return maskHeader(name)
    .replace(NAME_PART, (part) => (shown.has(part) ? part : MASK))
    .replace(MASKS, MASK);
}

/** Goes through the words of one header. A clause is a run of words with only spaces between them. */
class Masker {
  /** The program's own name is the first thing that no browser would say. */
  private naming: 'before' | 'within' | 'after' = 'before';
  /** The words of that name, in lower case. */
  private readonly names: string[] = [];
  private depth = 0;
  /** Before `compatible` or `like Gecko`, brackets describe a device, which may bear its owner's name. */
  private isPastDevice = false;
  private isInValue = false;
  private wasKept = false;

  next(marks: string, word: string): string {
    if (marks.trim() !== '') this.endClause(marks);
    // A plus marks an address as the bot's own, and some logs have one for each space.
    const [, before = '', core = '', after = ''] = /^(\+?)(.*?)([+.]?)$/s.exec(word) ?? [];
    if (/^[-/:]?$/.test(core)) return word;
    const shown = this.shown(core, before !== '');
    this.wasKept = shown === core && !this.isInValue;
    return shown === MASK ? MASK : before + shown + after;
  }

  private endClause(marks: string): void {
    for (const mark of marks) this.depth = Math.max(0, this.depth + Number(mark === '(') - Number(mark === ')'));
    // A value may stand in quotes or brackets, and hold a comma.
    if (/[;)]/.test(marks)) this.isInValue = false;
    this.wasKept = false;
    this.endName();
  }

  private endName(): void {
    if (this.naming === 'within') this.naming = 'after';
  }

  private shown(word: string, hasPlus: boolean): string {
    const address = ADDRESS.exec(word);
    if (address !== null) return this.address(address, hasPlus);
    if (word.includes('@')) return this.mailAddress(word);
    if (this.isInValue || IPV6.test(word)) return MASK;
    if (PLATFORM.test(word) || BROWSER.test(word)) {
      this.isPastDevice ||= /^(?:compatible|gecko)$/i.test(word);
      if (word === 'compatible') this.naming = 'before';
      return word;
    }
    const [, key = word, mark = '', value = ''] = /^(.*?)(=|\/|(?<!:):(?!:))(.*)$/s.exec(word) ?? [];
    if (OWNER.test(key) || mark === '=' || mark === ':') return this.setting(key, mark, value);
    if (mark === '/') return this.product(key, value);
    if (!VERSION.test(word)) return this.bareWord(word);
    this.endName();
    return this.wasKept && !IPV4.test(word) && !/^\d{3}$/.test(word) ? word : MASK;
  }

  private setting(key: string, mark: string, value: string): string {
    this.isInValue = true;
    this.endName();
    const isLabel = OWNER.test(key) || mark === '=' || BOT_WORD.test(key) || this.naming === 'before';
    return isLabel ? plainName(key) + mark + (value === '' ? '' : MASK) : MASK;
  }

  private product(name: string, version: string): string {
    if (BROWSER.test(name)) return `${name}/${VERSION.test(version) || /^20\d{6}$/.test(version) ? version : MASK}`;
    // Without a version after it, the slash may as well be one of a path, or stand between a team and its member.
    const shown = /^v?\d{1,3}(?![\da-z])/i.test(version) ? this.name(name) : this.bareWord(name);
    this.endName();
    if (shown !== name) return shown;
    return `${name}/${version === '' || (VERSION.test(version) && !IPV4.test(version)) ? version : MASK}`;
  }

  private bareWord(word: string): string {
    const mayBeName = this.naming === 'within' || (this.naming === 'before' && (this.depth === 0 || this.isPastDevice));
    if (mayBeName || BOT_WORD.test(word)) return this.name(word);
    return ACTIVITY.test(word) ? word : MASK;
  }

  private name(word: string): string {
    const shown = plainName(word);
    if (this.naming === 'after') return shown;
    this.naming = shown === word ? 'within' : 'after';
    this.names.push(...(shown.toLowerCase().match(/[a-z\d]{3,}/g) ?? []));
    return shown;
  }

  /** The domain tells who runs a bot. */
  private mailAddress(word: string): string {
    const domain = word.slice(word.lastIndexOf('@') + 1);
    this.endName();
    return DOMAIN.test(domain) && plainName(domain) === domain ? `${MASK}@${domain}` : MASK;
  }

  /** WordPress and its like give the address of their user's site, which is not a page about the program. */
  private address([, label = '', scheme = '', host = '', path = '', rest = '']: string[], hasPlus: boolean): string {
    this.endName();
    const place = (host + path).toLowerCase();
    const isNamed = this.names.some((name) => place.includes(name) || name.includes(host.split('.').at(-2) || host));
    const isUsersSite = this.names.includes('wordpress') || (this.isInValue && !hasPlus);
    const isOwn = !isUsersSite && (hasPlus || isNamed || INFO_WORD.test(place) || BOT_WORD.test(this.names.join(' ')));
    if (!isOwn || !DOMAIN.test(host) || plainName(host) !== host) return MASK;
    const shownPath = plainPath(path);
    const query = rest === '' || shownPath !== path ? '' : rest[0] + MASK;
    return (label === '' ? '' : MASK) + scheme + host + shownPath + query;
  }
}

/** A name as far as any number, key or IP address in it. */
function plainName(name: string): string {
  if (name.length > LONGEST_WORD || !NAME.test(name) || !/\p{L}/u.test(name)) return MASK;
  const random = [...name.matchAll(NAME_PART)].find(([part]) => RANDOM.test(part));
  // `Harvester2024` keeps its word.
  const randomAt = random && random.index + (/^\p{L}{5,}(?=\d+$)/u.exec(random[0])?.[0].length ?? 0);
  const end = Math.min(randomAt ?? name.length, IPV4.exec(name)?.index ?? name.length);
  return end === name.length ? name : name.slice(0, end) + MASK;
}

/** A path as far as any step that may be somebody's. */
function plainPath(path: string): string {
  const steps = path.split('/');
  const end = steps.findIndex(
    (step, at) => step !== '' && (plainName(step) !== step || OWNER_STEP.test(steps[at - 1] ?? '')),
  );
  return end < 0 ? path : [...steps.slice(0, end), MASK].join('/');
}
