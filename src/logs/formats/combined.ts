import { type Format, given, type LineReading } from './format.ts';
import { targetOf } from './request.ts';
import { COMMON_TIME, commonTime, digitsAt } from './time.ts';

/** A name or an IPv6 address, with any port. Anything else in that place, such as Docker's timestamp, is a prefix. */
const VIRTUAL_HOST = String.raw`[^ ,:[]+(?::\d+)?|\[?[\da-f]*:[\da-f:]+\]?(?::\d+)?`;

/** Up to the request line. */
const HEAD = new RegExp(
  [
    // The client (with any proxies after it), the identity and the user. Old ingress-nginx has an address in brackets.
    String.raw`(?:(${VIRTUAL_HOST}) (?!- ))??([^ ,]+)(?:, ?[^ ,]+)* (?:- - |- \[[^\]]*\] - [^ ]+ |- [^[]+ |[^ ]+ [^ ]+ )`,
    String.raw`\[${COMMON_TIME}\] "`,
  ].join(''),
  'y',
);
const TIME_BEFORE_REQUEST = '24/Dec/2026:18:00:00 +0100] "'.length;
/** Traefik's status is - or 0 where it has none. Some web hosts put the site after the size. */
const STATUS_AND_SIZE = / (?:\d{3}|[-0]) (?:\d{1,15}|-)(?= |$)/y;
const LATE_HOST = / [\w.-]+\.[a-z]+(?= ")/y;
/** nginx's own packages add X-Forwarded-For. */
const FORWARDED_FOR = / "[\da-fA-F]*[.:][\da-fA-F.:, ]+"/y;
const [SPACE, QUOTE, DASH, BACKSLASH] = [0x20, 0x22, 0x2d, 0x5c];

/** The log of nginx, Apache and many more. Fields after the User-Agent are ignored. */
export const combined: Format<string> = { name: 'combined', read };

/** Where a pattern's match at `start` ends, or `start` if there is none. */
function after(pattern: RegExp, line: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(line) ? pattern.lastIndex : start;
}

/** The quote that ends a field whose text begins at `start`, or -1. Apache escapes a quote as `\"`. */
function closingQuote(line: string, start: number): number {
  for (let end = line.indexOf('"', start); ; end = line.indexOf('"', end + 1)) {
    let escapes = 0;
    while (end > 0 && line.charCodeAt(end - 1 - escapes) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return end;
  }
}

/** The same for a field that follows a space at `at`. */
function nextField(line: string, at: number): number {
  const isThere = at + 1 < line.length && line.charCodeAt(at) === SPACE && line.charCodeAt(at + 1) === QUOTE;
  return isThere ? closingQuote(line, at + 2) : -1;
}

function numberAt(line: string, start: number, end: number): number {
  return line.charCodeAt(start) === DASH ? 0 : digitsAt(line, start, end);
}

/** Most logs are in this format. Their long fields are passed over with `indexOf`, at a tenth of a pattern's cost. */
function read(line: string): LineReading | null {
  HEAD.lastIndex = 0;
  const head = HEAD.exec(line);
  const start = HEAD.lastIndex;
  const requestEnd = head === null ? -1 : closingQuote(line, start);
  if (head === null || requestEnd < 0) return null;
  const sizeEnd = after(STATUS_AND_SIZE, line, requestEnd + 1);
  if (sizeEnd === requestEnd + 1) return null;
  const hostEnd = line[sizeEnd + 1] === '"' ? sizeEnd : after(LATE_HOST, line, sizeEnd);
  const referrerEnd = nextField(line, hostEnd);
  const agentEnd = referrerEnd < 0 ? -1 : nextField(line, referrerEnd + 1);
  // With more quotes to come, the line may well have the header, in a place of its own.
  if (agentEnd < 0 && line.includes('"', sizeEnd)) return null;
  const time = commonTime(line, start - TIME_BEFORE_REQUEST);
  if (Number.isNaN(time)) return 'unreadable';
  if (agentEnd < 0) return 'no-user-agent';
  const statusEnd = requestEnd + (line.charCodeAt(requestEnd + 3) === SPACE ? 3 : 5);
  // Nothing, or `"-"`, is too short for an address.
  const forwardedEnd = line.length - agentEnd > 5 ? after(FORWARDED_FOR, line, agentEnd + 1) : 0;
  return {
    time,
    host: given(head[1]) || (hostEnd === sizeEnd ? '' : line.slice(sizeEnd + 1, hostEnd)),
    address: head[2] as string,
    forwardedFor: forwardedEnd > agentEnd + 1 ? line.slice(agentEnd + 3, forwardedEnd - 1) : '',
    target: targetOf(line, start, requestEnd),
    status: numberAt(line, requestEnd + 2, statusEnd),
    bytes: numberAt(line, statusEnd + 1, sizeEnd),
    referrer: given(line.slice(hostEnd + 2, referrerEnd)),
    userAgent: given(line.slice(referrerEnd + 3, agentEnd)),
  };
}
