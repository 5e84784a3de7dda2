import type { LineReading, TextFormat } from './request.ts';
import { COMMON_TIME, commonTime } from './time.ts';

/** The inside of a quoted field. Apache escapes a quote as `\"`, and nginx as `\x22`. */
const QUOTED = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;

const LINE = new RegExp(
  [
    // An optional virtual host, the client (with any proxies after it), the identity and the user.
    '^(?:([^ ,]+) (?!- ))?([^ ,]+)(?:, ?[^ ,]+)* (?:- - |- [^[]+ |[^ ]+ [^ ]+ )',
    String.raw`\[(${COMMON_TIME})\] "(${QUOTED})" (\d{3}) (\d{1,15}|-)`,
    // Referer and User-Agent. nginx's own packages add X-Forwarded-For.
    String.raw`(?: "${QUOTED}" "(${QUOTED})"(?: "([\da-fA-F]*[.:][\da-fA-F.:, ]+)")?)?(?: |$)`,
  ].join(''),
);

/** nginx's and Apache's log. Fields after the User-Agent are ignored. */
export const combined: TextFormat = { name: 'combined', read };

function read(line: string): LineReading | null {
  const fields = LINE.exec(line);
  if (fields === null) return null;
  const time = commonTime(fields[3] as string);
  const userAgent = fields[7];
  if (Number.isNaN(time)) return 'unreadable';
  if (userAgent === undefined) return 'no-user-agent';
  return {
    time,
    host: fields[1] ?? '',
    address: fields[2] as string,
    forwardedFor: fields[8] ?? '',
    target: targetOf(fields[4] as string),
    status: Number(fields[5]),
    bytes: fields[6] === '-' ? 0 : Number(fields[6]),
    userAgent: userAgent === '-' ? '' : userAgent,
  };
}

/** What stands between the method and the protocol. It may hold spaces, and HTTP/0.9 has no protocol. */
function targetOf(requestLine: string): string {
  const start = requestLine.indexOf(' ') + 1;
  const end = requestLine.lastIndexOf(' ');
  return start === 0 ? '' : requestLine.slice(start, end > start ? end : undefined);
}
