import { type Agent, type buildConnector, type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici/index.js';

const SCHEMES = ['http:', 'https:', 'socks:', 'socks5:'];

/** undici has only its message to tell of a proxy's refusal. A 5xx is left out: that is how a proxy says that a site is down. */
const REFUSED_BY_PROXY = /^Proxy (?:Authentication Required|response \(4)/;

class ProxyUnreachable extends Error {}

/** Whether a request failed on our side, before the site could hear of it. */
export function isProxyFault(error: unknown): boolean {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  return error instanceof ProxyUnreachable || code.startsWith('UND_ERR_PRX_CONN') || REFUSED_BY_PROXY.test(message);
}

/** Goes by HTTP_PROXY, HTTPS_PROXY and NO_PROXY. Null where no proxy is set. */
export function proxyFromVariables(settings: Agent.Options): Dispatcher | null {
  const [http, https] = [proxyIn('HTTP_PROXY'), proxyIn('HTTPS_PROXY')];
  if (http === null && https === null) return null;
  const factory = (origin: string | URL, options: Pool.Options): Dispatcher => {
    const isProxy = [http?.origin, https?.origin].includes(new URL(origin).origin);
    const { connect } = options;
    return new Pool(origin, isProxy && typeof connect === 'function' ? { connect: toProxy(connect) } : options);
  };
  const proxies = { httpProxy: http?.href ?? '', httpsProxy: https?.href ?? '' };
  return new EnvHttpProxyAgent({ ...settings, ...proxies, proxyTunnel: false, factory, clientFactory: factory });
}

/** As in curl, a proxy without a scheme speaks http. The error leaves out the value, which may hold a password. */
function proxyIn(variable: string): URL | null {
  const value = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  if (value === '') return null;
  const url = URL.parse(value.includes('://') ? value : `http://${value}`);
  if (url !== null && SCHEMES.includes(url.protocol)) return url;
  throw new Error(`${variable} is not the address of a proxy, such as http://proxy.example:3128.`);
}

function toProxy(connect: buildConnector.connector): buildConnector.connector {
  return (options, done) =>
    connect(options, (cause, socket) =>
      cause === null ? done(null, socket) : done(new ProxyUnreachable(cause.message, { cause }), null),
    );
}
