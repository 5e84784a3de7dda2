import { readSiteAddress, type SiteAddress } from '../lists/site-address.ts';
import { monitorError } from '../messages/en/monitor.ts';
import { outcomeText } from '../messages/en/outcomes.ts';
import { type Alert, MONITOR_FORMAT_VERSION } from '../model/monitor.ts';
import { credentialsFor } from '../net/credentials.ts';
import type { NetworkOptions } from '../net/options.ts';
import { Transport } from '../net/transport.ts';

const TIMEOUT = 15_000;
const ANSWER_LIMIT = 4096;

/** The address is a secret, so no error repeats it. */
export function webhookAddress(typed: string): SiteAddress {
  const address = readSiteAddress(typed);
  if (address === null || address.isSchemeGuessed) throw monitorError('bad-webhook', {});
  return address;
}

/** Gives the cause if the alerts were not taken. A redirect is not followed, since it could lead them anywhere. */
export async function post(
  webhook: SiteAddress,
  text: string,
  alerts: readonly Alert[],
  network: NetworkOptions,
): Promise<string | null> {
  const closing = new AbortController();
  try {
    const answer = await new Transport(network, TIMEOUT, closing.signal).send(new URL(webhook.url), {
      headers: { ...credentialsFor(webhook).headers, 'content-type': 'application/json', 'user-agent': 'robotsproof' },
      body: JSON.stringify({ version: MONITOR_FORMAT_VERSION, text, alerts }),
      from: null,
      limit: ANSWER_LIMIT,
      timeout: TIMEOUT,
    });
    return answer.status !== null && answer.status >= 200 && answer.status < 300 ? null : outcomeText(answer);
  } finally {
    closing.abort();
  }
}
