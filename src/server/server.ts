import { once, setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.ts';
import { isLoopback } from './own-pages-only.ts';
import type { Settings } from './settings.ts';

export interface ServerOptions extends Omit<Settings, 'isPublic' | 'closing'> {
  host: string;
  port: number;
}

export interface RunningServer {
  url: string;
  isPublic: boolean;
  /** Stops the audits in flight, tells their clients so, and closes every connection. */
  close(): Promise<void>;
}

/** How long a client has to send its request, and on closing to take the last of its answer. */
const REQUEST_TIME = 15_000;
const CLOSING_TIME = 1000;

export async function startServer({ host, port, ...settings }: ServerOptions): Promise<RunningServer> {
  const server = createServer({ requestTimeout: REQUEST_TIME, connectionsCheckingInterval: REQUEST_TIME / 3 });
  await once(server.listen(port, host), 'listening');
  // What counts is the address that was bound, whatever name it was asked for by.
  const bound = server.address() as AddressInfo;
  const isPublic = settings.publicUrl !== undefined || settings.trustProxy === true || !isLoopback(bound.address);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const app = createApp({ ...settings, isPublic, closing: closing.signal });
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  const close = async (): Promise<void> => {
    closing.abort();
    const timer = setTimeout(() => server.closeAllConnections(), CLOSING_TIME);
    await once(server.close(), 'close');
    clearTimeout(timer);
  };
  const shownHost = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  return { url: `http://${shownHost}:${bound.port}`, isPublic, close };
}
