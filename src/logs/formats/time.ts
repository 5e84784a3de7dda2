const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;
const LATEST = Date.UTC(2200, 0);

export const COMMON_TIME = String.raw`\d\d/[A-Z][a-z]{2}/\d{4}:[0-2]\d:[0-5]\d:[0-6]\d [+-]\d{4}`;
/** The hour, as in ISO 8601 or in the common log format, then the minute, the second and the zone. */
const LOGGED =
  /^(\d{4}[-/]\d\d[-/]\d\d[T ]\d\d|\d\d\/\w{3}\/\d{4}:\d\d):([0-5]\d):([0-6]\d(?:\.\d+)?) ?(Z|UTC|[+-]\d\d:?\d\d)?$/;
const SINCE_1970 = /^\d{9,}(?:\.\d+)?$/;

/** A date or time in ISO 8601, in UTC unless it says otherwise. NaN if it is none. */
export function isoTime(text: string): number {
  const [, day = '', clock = '00:00', zone = 'Z'] = ISO.exec(text) ?? [];
  // Date.parse would turn 30 February into March.
  if (new Date(day).toJSON()?.startsWith(day) !== true) return Number.NaN;
  const time = Date.parse(`${day}T${clock}${zone.toUpperCase()}`);
  return time >= 0 && time < LATEST ? time : Number.NaN;
}

/** Lines come in order, so most share their hour and zone with the line before. */
const lastHour = { text: '', zone: '', time: Number.NaN };

/** `text` is such as `24/Dec/2026:18`, `2026-12-24T18` or `2026/12/24 18`. */
function hourTime(text: string, zone: string): number {
  if (text !== lastHour.text || zone !== lastHour.zone) {
    const month = String(MONTHS.indexOf(text.slice(3, 6)) + 1).padStart(2, '0');
    const iso = text[2] === '/' ? `${text.slice(7, 11)}-${month}-${text.slice(0, 2)}T${text.slice(12)}` : text;
    Object.assign(lastHour, { text, zone, time: isoTime(`${iso.replaceAll('/', '-')}:00${zone.replace('UTC', '')}`) });
  }
  return lastHour.time;
}

/** The last day that `commonTime` met. It is known by a number, which compares faster than a slice of a line. */
const lastDay = { code: 0, time: Number.NaN };

/** A time such as `24/Dec/2026:18:00:00 +0100`, which must match COMMON_TIME at `at`. It is far quicker than `loggedTime`. */
export function commonTime(line: string, at: number): number {
  // The last two letters tell the months apart.
  const month = line.charCodeAt(at + 4) * 128 + line.charCodeAt(at + 5);
  const code = (month * 100 + pairAt(line, at)) * 1e4 + pairAt(line, at + 7) * 100 + pairAt(line, at + 9);
  if (code !== lastDay.code) Object.assign(lastDay, { code, time: hourTime(`${line.slice(at, at + 12)}00`, '') });
  const zone = (line[at + 21] === '-' ? -1 : 1) * (pairAt(line, at + 22) * 60 + pairAt(line, at + 24));
  const minutes = pairAt(line, at + 12) * 60 + pairAt(line, at + 15) - zone;
  return lastDay.time + (minutes * 60 + pairAt(line, at + 18)) * 1000;
}

function pairAt(text: string, at: number): number {
  return text.charCodeAt(at) * 10 + text.charCodeAt(at + 1) - 11 * 48;
}

/** The number in a run of digits. */
export function digitsAt(text: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + text.charCodeAt(at) - 48;
  return value;
}

/** A time as any log writes one, in UTC unless it says otherwise. NaN if it is none. */
export function loggedTime(text: string): number {
  const [, hour, minute, second, zone = ''] = LOGGED.exec(text) ?? [];
  if (hour !== undefined) return hourTime(hour, zone) + Number(minute) * 60_000 + Math.round(Number(second) * 1000);
  if (!SINCE_1970.test(text)) return Number.NaN;
  // Seconds, milliseconds, microseconds or nanoseconds.
  const amount = Number(text);
  const time = [amount * 1e3, amount, amount / 1e3, amount / 1e6].find((candidate) => candidate < LATEST);
  return Math.floor(time ?? Number.NaN);
}
