import type { Fingerprint } from './fingerprint.ts';
import type { LoggedRequest } from './formats/request.ts';
import type { Client, Sender } from './senders.ts';
import type { Verification } from './verify/reverse-dns.ts';

/** What can be worked out about a request from its line alone. */
export interface RequestFacts extends Fingerprint {
  /** With its query. Empty for `OPTIONS *`, CONNECT and malformed requests. */
  path: string;
  isPage: boolean;
  /** The hash of the page that it asks for, however the path is spelt and tagged. Only where there is a list. */
  page: number;
  /** The line of the robots.txt that decides it for a crawler. */
  line: number;
  /** See `sourceOf`. */
  source: number;
}

/** A request that a report may need. A browser's has neither addresses nor a header. */
export interface Visit
  extends RequestFacts,
    Pick<LoggedRequest, 'time' | 'status' | 'bytes' | 'address' | 'forwardedFor' | 'userAgent'> {
  sender: Sender;
  outcome: Verification | 'claimed';
}

/** Visits as they go between threads, and wait for their turn. As objects they would cost more than reading their lines. */
export interface PackedVisits {
  numbers: Float64Array<ArrayBuffer>;
  text: string;
  userAgents: string[];
}

const NUMBERS = 14;

export class VisitPacker {
  private numbers = new Float64Array(1024 * NUMBERS);
  private length = 0;
  private texts: string[] = [];
  private readonly places = new Map<Client, number>();

  add({ time, status, bytes, address, forwardedFor }: LoggedRequest, client: Client, facts: RequestFacts): void {
    if (this.length === this.numbers.length) {
      const full = this.numbers;
      this.numbers = new Float64Array(full.length * 2);
      this.numbers.set(full);
    }
    const { numbers, places, texts } = this;
    const isBot = client.sender !== null;
    let at = this.length;
    texts.push(facts.path);
    if (isBot) texts.push(forwardedFor === '' ? address : address + forwardedFor);
    numbers[at++] = places.get(client) ?? places.set(client, places.size).size - 1;
    numbers[at++] = time;
    numbers[at++] = status;
    numbers[at++] = bytes;
    numbers[at++] = facts.path.length;
    numbers[at++] = isBot ? address.length : 0;
    numbers[at++] = isBot ? forwardedFor.length : 0;
    numbers[at++] = facts.isPage ? 1 : 0;
    numbers[at++] = facts.hash;
    numbers[at++] = facts.form;
    numbers[at++] = facts.page;
    numbers[at++] = facts.stratum;
    numbers[at++] = facts.line;
    numbers[at++] = facts.source;
    this.length = at;
  }

  /** The visits that were added since the last call. */
  take(): PackedVisits {
    const userAgents = [...this.places.keys()].map(({ userAgent }) => userAgent);
    const packed = { numbers: this.numbers.slice(0, this.length), text: this.texts.join(''), userAgents };
    [this.length, this.texts] = [0, []];
    this.places.clear();
    return packed;
  }
}

/** One at a time. If they lived together, V8 would soon put them all in its old space. */
export function unpackVisits(
  { numbers, text, userAgents }: PackedVisits,
  clientOf: (header: string) => Client,
  onVisit: (visit: Visit) => void,
): void {
  const clients = userAgents.map(clientOf);
  // `| 0` keeps small numbers off the heap.
  const whole = (at: number): number => (numbers[at] as number) | 0;
  for (let at = 0, start = 0; at < numbers.length; at += NUMBERS) {
    const { userAgent, sender } = clients[whole(at)] as Client;
    const pathEnd = start + whole(at + 4);
    const addressEnd = pathEnd + whole(at + 5);
    const end = addressEnd + whole(at + 6);
    onVisit({
      time: numbers[at + 1] as number,
      status: whole(at + 2),
      bytes: numbers[at + 3] as number,
      path: text.slice(start, pathEnd),
      address: text.slice(pathEnd, addressEnd),
      forwardedFor: text.slice(addressEnd, end),
      isPage: numbers[at + 7] === 1,
      hash: numbers[at + 8] as number,
      form: numbers[at + 9] as number,
      page: numbers[at + 10] as number,
      stratum: whole(at + 11),
      line: whole(at + 12),
      source: whole(at + 13),
      userAgent,
      sender,
      outcome: 'claimed',
    });
    start = end;
  }
}
