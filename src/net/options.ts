// These are public, so they stand apart from any type of Node's.

/** Gives the IP addresses of a host name. */
export type Resolver = (hostname: string) => Promise<readonly string[]>;

export interface GuardOptions {
  /** False refuses every private address, even one that was asked for by name. For services that strangers use. */
  allowPrivate?: boolean | undefined;
  /** Replaces the system's DNS. */
  resolver?: Resolver | undefined;
  /** IP addresses that count as public, whatever range they lie in. */
  treatAsPublic?: readonly string[] | undefined;
}

export interface TransportOptions extends GuardOptions {
  /** Sends requests for public hosts through HTTP_PROXY and HTTPS_PROXY. A proxy resolves names by itself. */
  useProxyVariables?: boolean | undefined;
}

export interface NetworkOptions extends TransportOptions {
  /** The deadline of each request, in milliseconds. */
  timeout?: number | undefined;
  signal?: AbortSignal | undefined;
}
