import { type Format, given, type LineReading, QUOTED } from './format.ts';
import { targetOf } from './request.ts';
import { COMMON_TIME, commonTime } from './time.ts';

/** A name or an IPv6 address, with any port. Anything else in that place, such as Docker's timestamp, is a prefix. */
const VIRTUAL_HOST = String.raw`[^ ,:[]+(?::\d+)?|\[?[\da-f]*:[\da-f:]+\]?(?::\d+)?`;

const LINE = new RegExp(
  [
    // The client (with any proxies after it), the identity and the user. Old ingress-nginx has an address in brackets.
    String.raw`^(?:(${VIRTUAL_HOST}) (?!- ))?([^ ,]+)(?:, ?[^ ,]+)* (?:- - |- \[[^\]]*\] - [^ ]+ |- [^[]+ |[^ ]+ [^ ]+ )`,
    String.raw`\[(${COMMON_TIME})\] "(${QUOTED})" (\d{3}) (\d{1,15}|-)`,
    // Referer and User-Agent. nginx's own packages add X-Forwarded-For.
    String.raw`(?: "(${QUOTED})" "(${QUOTED})"(?: "([\da-fA-F]*[.:][\da-fA-F.:, ]+)")?)?(?: |$)`,
  ].join(''),
);

/** The log of nginx, Apache and many more. Fields after the User-Agent are ignored. */
export const combined: Format<string> = { name: 'combined', read };

/** Most logs are in this format, so it goes without the named groups and the checks of `patternFormat`. */
function read(line: string): LineReading | null {
  const fields = LINE.exec(line);
  if (fields === null) return null;
  const time = commonTime(fields[3] as string);
  if (Number.isNaN(time)) return 'unreadable';
  if (fields[8] === undefined) return 'no-user-agent';
  return {
    time,
    host: given(fields[1]),
    address: fields[2] as string,
    forwardedFor: fields[9] ?? '',
    target: targetOf(fields[4] as string),
    status: Number(fields[5]),
    bytes: Number(given(fields[6])),
    referrer: given(fields[7]),
    userAgent: given(fields[8]),
  };
}
