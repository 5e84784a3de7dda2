const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;
const LATEST = Date.UTC(2200, 0);
export const COMMON_TIME = String.raw`\d\d/[A-Z][a-z]{2}/\d{4}:\d\d:[0-5]\d:[0-6]\d [+-]\d{4}`;
const ONLY_COMMON_TIME = new RegExp(`^${COMMON_TIME}$`);

/** A date or time in ISO 8601, in UTC unless it says otherwise. NaN if it is none. */
export function isoTime(text: string): number {
  const [, day = '', clock = '00:00', zone = 'Z'] = ISO.exec(text) ?? [];
  // Date.parse would turn 30 February into March.
  if (new Date(day).toJSON()?.startsWith(day) !== true) return Number.NaN;
  const time = Date.parse(`${day}T${clock}${zone.toUpperCase()}`);
  return time >= 0 && time < LATEST ? time : Number.NaN;
}

/** Lines come in order, so most share their hour and zone with the line before. */
const lastHour = { start: '?', zone: '', time: Number.NaN };

/** A time such as `24/Dec/2026:18:00:00 +0100`, which must match COMMON_TIME. */
export function commonTime(text: string): number {
  if (!text.startsWith(lastHour.start) || !text.endsWith(lastHour.zone)) {
    const month = String(MONTHS.indexOf(text.slice(3, 6)) + 1).padStart(2, '0');
    lastHour.start = text.slice(0, 14);
    lastHour.zone = text.slice(21);
    lastHour.time = isoTime(
      `${text.slice(7, 11)}-${month}-${text.slice(0, 2)}T${text.slice(12, 14)}:00${lastHour.zone}`,
    );
  }
  return lastHour.time + (twoDigits(text, 15) * 60 + twoDigits(text, 18)) * 1000;
}

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

/** A time in a JSON log: text, or seconds, milliseconds, microseconds or nanoseconds since 1970. */
export function jsonTime(value: unknown): number {
  if (typeof value === 'string' && !/^\d+$/.test(value))
    return ONLY_COMMON_TIME.test(value) ? commonTime(value) : isoTime(value.replaceAll('/', '-'));
  const amount = typeof value === 'string' ? Number(value) : value;
  if (typeof amount !== 'number' || amount <= 0) return Number.NaN;
  const time = [amount * 1e3, amount, amount / 1e3, amount / 1e6].find((candidate) => candidate < LATEST);
  return Math.floor(time ?? Number.NaN);
}
