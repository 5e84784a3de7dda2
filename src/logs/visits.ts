import type { Sender } from './senders.ts';
import type { Verification } from './verify/reverse-dns.ts';

/** A request that a report may need, with all that can be worked out from its line alone. */
export interface Visit {
  time: number;
  status: number;
  bytes: number;
  /** Empty for a browser, as are the next two. */
  address: string;
  forwardedFor: string;
  userAgent: string;
  sender: Sender;
  outcome: Verification | 'claimed';
  /** With its query. Empty for `OPTIONS *`, CONNECT and malformed requests. */
  path: string;
  isPage: boolean;
  /** The hash of the path. */
  hash: number;
  /** The hash of the path without the values of its parameters, or 0 if it has none. */
  form: number;
  /** The hash of the page that it asks for, however the path is spelt and tagged. */
  page: number;
  /** See `stratumOf`. */
  stratum: number;
  /** The line of the robots.txt that decides it for a crawler. */
  line: number;
  /** See `sourceOf`. */
  source: number;
}

/** Visits as they go between threads. Cloning each as an object would cost more than reading its line did. */
export interface PackedVisits {
  numbers: Float64Array<ArrayBuffer>;
  text: string;
  userAgents: string[];
}

const NUMBERS = 14;

export function packVisits(visits: readonly Visit[]): PackedVisits {
  const numbers = new Float64Array(visits.length * NUMBERS);
  const places = new Map<string, number>();
  let [at, text] = [0, ''];
  for (const visit of visits) {
    const { userAgent, path, address, forwardedFor } = visit;
    const place = places.get(userAgent) ?? places.set(userAgent, places.size).size - 1;
    text += path + address + forwardedFor;
    numbers[at++] = place;
    numbers[at++] = visit.time;
    numbers[at++] = visit.status;
    numbers[at++] = visit.bytes;
    numbers[at++] = path.length;
    numbers[at++] = address.length;
    numbers[at++] = forwardedFor.length;
    numbers[at++] = Number(visit.isPage);
    numbers[at++] = visit.hash;
    numbers[at++] = visit.form;
    numbers[at++] = visit.page;
    numbers[at++] = visit.stratum;
    numbers[at++] = visit.line;
    numbers[at++] = visit.source;
  }
  return { numbers, text, userAgents: [...places.keys()] };
}

export function unpackVisits(
  { numbers, text, userAgents }: PackedVisits,
  senderOf: (header: string) => Sender,
): Visit[] {
  const senders = userAgents.map(senderOf);
  const visits: Visit[] = [];
  let [at, end] = [0, 0];
  const next = (): number => numbers[at++] as number;
  // `| 0` keeps small numbers off the heap.
  const whole = (): number => next() | 0;
  const nextText = (): string => {
    const start = end;
    end += whole();
    return text.slice(start, end);
  };
  while (at < numbers.length) {
    const [place, time, status, bytes, path] = [whole(), next(), whole(), next(), nextText()];
    visits.push({
      time,
      status,
      bytes,
      address: nextText(),
      forwardedFor: nextText(),
      userAgent: userAgents[place] as string,
      sender: senders[place] as Sender,
      outcome: 'claimed',
      path,
      isPage: next() === 1,
      hash: next(),
      form: next(),
      page: next(),
      stratum: whole(),
      line: whole(),
      source: whole(),
    });
  }
  return visits;
}
