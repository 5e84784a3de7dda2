import type { MiddlewareHandler } from 'hono';
import ipaddr from 'ipaddr.js';
import { quote } from '../messages.ts';
import { Refusal } from './refusal.ts';
import type { Exposure } from './settings.ts';

const PROXY_HEADERS = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'cf-connecting-ip',
  'via',
];
const HOW_TO_PUBLISH = 'To serve it under a name of your own, start robotsproof with --public-url.';

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === 'loopback';
}

/** Someone else's name can be made to lead here. An address, or localhost, cannot be someone else's. */
function isOwnHost(hostname: string, { isPublic, publicUrl }: Exposure): boolean {
  const address = hostname.replace(/^\[|\]$/g, '');
  if (hostname === 'localhost' || hostname === publicUrl?.hostname) return true;
  return isPublic ? ipaddr.isValid(address) : isLoopback(address);
}

/** Keeps other sites' pages from using this server, and through it the network that it stands in. */
export function ownPagesOnly(exposure: Exposure): MiddlewareHandler {
  return async ({ req }, next) => {
    const own = URL.parse(`http://${req.header('host') ?? ''}`);
    if (own === null || !isOwnHost(own.hostname, exposure))
      throw new Refusal(
        'foreign-host',
        `This server does not answer to ${quote(req.header('host') ?? '')}. ${HOW_TO_PUBLISH}`,
      );
    // Behind a proxy, loopback no longer means that the user is on this machine.
    if (!exposure.isPublic && PROXY_HEADERS.some((name) => req.header(name) !== undefined))
      throw new Refusal('foreign-host', `This request came through a proxy. ${HOW_TO_PUBLISH}`);

    const origin = req.header('origin');
    if (origin !== undefined && origin !== own.origin && origin !== exposure.publicUrl?.origin)
      throw new Refusal('foreign-origin', `Pages from ${quote(origin)} may not use this server.`);
    await next();
  };
}
