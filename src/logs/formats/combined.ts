import { type Format, given, type LineReading, QUOTED } from './format.ts';
import { targetOf } from './request.ts';
import { COMMON_TIME, commonTime, digitsAt } from './time.ts';

/** A name or an IPv6 address, with any port. Anything else in that place, such as Docker's timestamp, is a prefix. */
const VIRTUAL_HOST = String.raw`[^ ,:[]+(?::\d+)?|\[?[\da-f]*:[\da-f:]+\]?(?::\d+)?`;

const LINE = new RegExp(
  [
    // The client (with any proxies after it), the identity and the user. Old ingress-nginx has an address in brackets.
    String.raw`^(?:(${VIRTUAL_HOST}) (?!- ))??([^ ,]+)(?:, ?[^ ,]+)* (?:- - |- \[[^\]]*\] - [^ ]+ |- [^[]+ |[^ ]+ [^ ]+ )`,
    // The target of a plain request line, or else the whole line. Traefik's status is - or 0 where it has none.
    String.raw`\[(${COMMON_TIME})\] "(?:[A-Z]+ ([^ "\\]+) HTTP/[\d.]+|(${QUOTED}))" (?:(\d{3})|[-0]) (?:(\d{1,15})|-)`,
    // Some web hosts put the site here. Then Referer and User-Agent. nginx's own packages add X-Forwarded-For.
    String.raw`(?:(?: ([\w.-]+\.[a-z]+))? "(${QUOTED})" "(${QUOTED})"(?: "([\da-fA-F]*[.:][\da-fA-F.:, ]+)")?`,
    // Or the common format. With more quotes to come, the line may well have the header, in a place of its own.
    '|(?: [^"]*)?$)',
  ].join(''),
);

/** The log of nginx, Apache and many more. Fields after the User-Agent are ignored. */
export const combined: Format<string> = { name: 'combined', read };

/** Most logs are in this format, so it goes without the named groups and the checks of `patternFormat`. */
function read(line: string): LineReading | null {
  const fields = LINE.exec(line);
  if (fields === null) return null;
  // By number, since unpacking a list goes through an iterator.
  const { 1: host, 2: address = '', 3: timeText = '', 4: target, 5: requestLine = '' } = fields;
  const { 6: status = '', 7: bytes = '', 8: lateHost, 9: referrer, 10: userAgent, 11: forwardedFor = '' } = fields;
  const time = commonTime(timeText);
  if (Number.isNaN(time)) return 'unreadable';
  if (userAgent === undefined) return 'no-user-agent';
  return {
    time,
    host: given(host ?? lateHost),
    address,
    forwardedFor,
    target: target ?? targetOf(requestLine),
    status: digitsAt(status, 0, status.length),
    bytes: digitsAt(bytes, 0, bytes.length),
    referrer: given(referrer),
    userAgent: given(userAgent),
  };
}
