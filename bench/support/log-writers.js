// Writes a request as each vendor logs it. The lines are model-written from the vendors' field lists, and serve the
// tests as well as the benchmark. A request is { id, time, address, host, path, status, bytes, referrer, agent }.

const iso = ({ time }) => new Date(time).toISOString();
const dash = (text) => text || '-';
const stem = ({ path }) => path.split('?')[0];
const query = ({ path }) => path.split('?')[1];
const url = ({ host, path }) => `https://${host}${path}`;
const json = JSON.stringify;

function commonTime({ time }) {
  const [, day, month, year, clock] = new Date(time).toUTCString().split(' ');
  return `${day}/${month}/${year}:${clock}`;
}

const combined = (r) =>
  `${r.address} - - [${commonTime(r)} +0000] "GET ${r.path} HTTP/1.1" ${r.status} ${r.bytes} "${dash(r.referrer)}" "${r.agent}"`;

const twiceEncoded = (text) => dash(text?.replaceAll('%', '%25').replaceAll(' ', '%20'));
const CLOUDFRONT = {
  date: (r) => iso(r).slice(0, 10),
  time: (r) => iso(r).slice(11, 19),
  'x-edge-location': () => 'OSL50-P1',
  'sc-bytes': (r) => `${r.bytes}`,
  'c-ip': (r) => r.address,
  'cs-method': () => 'GET',
  'cs(Host)': () => 'd111111abcdef8.cloudfront.net',
  'cs-uri-stem': (r) => twiceEncoded(stem(r)),
  'sc-status': (r) => `${r.status}`,
  'cs(Referer)': (r) => dash(r.referrer),
  'cs(User-Agent)': (r) => twiceEncoded(r.agent),
  'cs-uri-query': (r) => twiceEncoded(query(r)),
  'cs(Cookie)': () => '-',
  'x-edge-result-type': () => 'Hit',
  'x-edge-request-id': (r) => r.id,
  'x-host-header': (r) => r.host,
  'cs-protocol': () => 'https',
  'cs-bytes': () => '412',
  'time-taken': () => '0.003',
  'x-forwarded-for': () => '-',
};
const IIS = {
  date: CLOUDFRONT.date,
  time: CLOUDFRONT.time,
  'cs-method': () => 'GET',
  'cs-uri-stem': (r) => decodeURI(stem(r)),
  'cs-uri-query': (r) => dash(query(r)),
  'c-ip': (r) => r.address,
  'cs(User-Agent)': (r) => r.agent.replaceAll(' ', '+'),
  'cs(Referer)': (r) => dash(r.referrer),
  'cs-host': (r) => r.host,
  'sc-status': (r) => r.status,
  'sc-substatus': () => 0,
  'sc-bytes': (r) => r.bytes,
};

const quoted = (cell) => (r) => (cell(r) ? `"${cell(r)}"` : '-');
const IIS_ADVANCED = {
  'date-local': CLOUDFRONT.date,
  'time-local': (r) => iso(r).slice(11, 23),
  'cs-uri-stem': IIS['cs-uri-stem'],
  'cs-uri-query': IIS['cs-uri-query'],
  'c-ip': quoted((r) => r.address),
  'cs(Cookie)': () => '"basket=2; seen=yes"',
  'cs(User-Agent)': quoted((r) => r.agent),
  'cs(Referer)': quoted((r) => r.referrer),
  'cs(Host)': quoted((r) => r.host),
  'sc-status': IIS['sc-status'],
  'sc-bytes': IIS['sc-bytes'],
};

function w3c(columns, separator) {
  const cells = Object.values(columns);
  return {
    head: `#Version: 1.0\n#Fields: ${Object.keys(columns).join(' ')}\n`,
    line: (r) => cells.map((cell) => cell(r)).join(separator),
  };
}

const googleCloud = (r) => ({
  httpRequest: {
    referer: r.referrer || undefined,
    remoteIp: r.address,
    requestMethod: 'GET',
    requestUrl: url(r),
    responseSize: `${r.bytes}`,
    status: r.status,
    userAgent: r.agent,
  },
  insertId: r.id,
  resource: { labels: { zone: 'global' }, type: 'http_load_balancer' },
  timestamp: iso(r),
});

const vercel = (r) => ({
  id: r.id,
  deploymentId: 'dpl_1',
  source: 'static',
  host: 'shop-1.vercel.app',
  level: 'info',
  requestId: r.id,
  proxy: {
    timestamp: r.time,
    host: r.host,
    path: r.path,
    userAgent: [r.agent],
    referer: r.referrer || undefined,
    statusCode: r.status,
    clientIp: r.address,
    responseByteSize: r.bytes,
  },
});

const azure = (r) => ({
  time: iso(r).replace('Z', '0000Z'),
  category: 'FrontDoorAccessLog',
  properties: {
    requestUri: `https://${r.host}:443${r.path}`,
    responseBytes: `${r.bytes}`,
    userAgent: r.agent,
    clientIp: r.address,
    socketIp: r.address,
    httpStatusCode: `${r.status}`,
    hostName: r.host,
    referer: r.referrer,
  },
});

const bunny = (r) => ({
  timestamp: iso(r),
  pullZoneId: 390,
  requestId: r.id,
  cacheStatus: 'HIT',
  statusCode: r.status,
  bytesSent: r.bytes,
  remoteIp: r.address,
  host: r.host,
  path: stem(r),
  url: url(r),
  userAgent: r.agent,
  referer: r.referrer || null,
});

const formEncoded = (text) => new URLSearchParams({ '': text }).toString().slice(1);

/** By name: a function that writes a line, or that with what stands before, between and after the lines. */
const WRITERS = {
  combined,
  'apache-vhost': (r) => `${r.host}:443 ${combined(r)}`,
  'ingress-nginx': (r) => `${combined(r)} 412 0.003 [shop-80] [] 10.1.0.4:80 ${r.bytes} 0.003 ${r.status} ${r.id}`,
  'nginx-proxy-manager': (r) =>
    `[${commonTime(r)} +0000] - 502, ${r.status} ${r.status} - GET https ${r.host} "${r.path}" [Client ${r.address}] [Length ${r.bytes}] [Gzip 3.10] [Sent-to web] "${r.agent}" "${dash(r.referrer)}"`,
  npmplus: (r) =>
    `[${commonTime(r)} +0000] ${r.host} ${r.address} 0.003 "GET ${r.path} HTTP/2.0" ${r.status} ${r.bytes} ${r.bytes + 280} ${dash(r.referrer)} ${r.agent}`,
  'nginx-json': (r) =>
    json({
      time_local: `${commonTime(r)} +0000`,
      remote_addr: r.address,
      http_host: r.host,
      request_uri: r.path,
      status: `${r.status}`,
      body_bytes_sent: `${r.bytes}`,
      request_time: '0.003',
      http_referrer: r.referrer,
      http_user_agent: r.agent,
    }),
  caddy: (r) =>
    json({
      level: 'info',
      ts: r.time / 1000,
      msg: 'handled request',
      request: {
        remote_ip: r.address,
        method: 'GET',
        host: r.host,
        uri: r.path,
        headers: { 'User-Agent': [r.agent], Accept: ['*/*'], Referer: r.referrer ? [r.referrer] : undefined },
      },
      size: r.bytes,
      status: r.status,
      resp_headers: { Server: ['Caddy'], 'Content-Type': ['text/html'] },
    }),
  traefik: (r) =>
    json({
      ClientHost: r.address,
      DownstreamContentSize: r.bytes,
      DownstreamStatus: r.status,
      RequestHost: r.host,
      RequestPath: r.path,
      StartUTC: iso(r).replace('Z', '000123Z'),
      level: 'info',
      msg: '',
      request_Referer: r.referrer || undefined,
      'request_User-Agent': r.agent,
    }),
  haproxy: (r) =>
    `Dec  9 04:05:06 lb haproxy[7]: ${r.address}:40100 [${commonTime(r)}.000] web~ shop/one 0/0/0/2/2 ${r.status} ${r.bytes} - - ---- 3/3/0/0/0 0/0 {${r.agent}|${r.referrer}|${r.host}} {text/html} "GET ${url(r)} HTTP/2.0"`,
  envoy: (r) =>
    `[${iso(r)}] "GET ${r.path} HTTP/2" ${r.status} - 0 ${r.bytes} 3 2 "${r.address}" "${r.agent}" "${r.id}" "${r.host}" "10.1.0.4:80"`,
  istio: (r) =>
    `[${iso(r)}] "GET ${r.path} HTTP/2" ${r.status} - via_upstream - "-" 0 ${r.bytes} 3 2 "${r.address},10.1.0.1" "${r.agent}" "${r.id}" "${r.host}" "10.1.0.4:80" inbound|80|| - - - - default`,
  'envoy-gateway': (r) =>
    json({
      ':authority': r.host,
      bytes_sent: r.bytes,
      downstream_remote_address: `${r.address.includes(':') ? `[${r.address}]` : r.address}:40100`,
      response_code: r.status,
      start_time: iso(r),
      'user-agent': r.agent,
      'x-envoy-origin-path': r.path,
      'x-forwarded-for': null,
    }),
  iis: w3c(IIS, ' '),
  'iis-advanced': w3c(IIS_ADVANCED, ' '),
  'cloudfront-no-header': w3c(CLOUDFRONT, '\t').line,
  'cloudfront-few-fields': w3c(
    Object.fromEntries(Object.entries(CLOUDFRONT).filter(([title]) => !title.startsWith('x-') && title !== 'cs(Host)')),
    '\t',
  ),
  'cloudfront-w3c': w3c(CLOUDFRONT, '\t'),
  'cloudfront-json': (r) => json(Object.fromEntries(Object.entries(CLOUDFRONT).map(([key, cell]) => [key, cell(r)]))),
  'aws-alb': (r) =>
    `h2 ${iso(r)} app/shop/50dc ${r.address}:40100 - -1 -1 -1 ${r.status} - 412 ${r.bytes} "GET https://${r.host}:443${r.path} HTTP/2.0" "${r.agent}" - - - "Root=1-${r.id}" "-" "-" 0`,
  'aws-s3': (r) =>
    `79a59df9 ${r.host} [${commonTime(r)} +0000] ${r.address} - ${r.id} WEBSITE.GET.OBJECT key "GET ${r.path} HTTP/1.1" ${r.status} - ${r.bytes} 900 9 8 "${dash(r.referrer)}" "${r.agent}" - aG9zdA== - - - ${r.host}.s3-website-eu-west-1.amazonaws.com -`,
  'azure-front-door': (r) => json(azure(r)),
  'azure-event-hubs': { head: '{"records": [', line: (r) => json(azure(r)), between: ',', tail: ']}\n' },
  'google-cloud': (r) => json(googleCloud(r)),
  'google-cloud-array': { head: '[\n', line: (r) => json(googleCloud(r), null, 2), between: ',\n', tail: '\n]\n' },
  cloudflare: (r) =>
    json({
      ClientIP: r.address,
      ClientRequestHost: r.host,
      ClientRequestReferer: r.referrer,
      ClientRequestURI: r.path,
      ClientRequestUserAgent: r.agent,
      EdgeResponseBytes: r.bytes,
      EdgeResponseStatus: r.status,
      EdgeStartTimestamp: iso(r),
    }),
  fastly: (r) =>
    `<134>${iso(r)} cache-osl1 shop[31]: ${json({
      timestamp: `${iso(r).slice(0, 19)}+0000`,
      client_ip: r.address,
      host: r.host,
      url: r.path,
      request_referer: r.referrer,
      request_user_agent: r.agent,
      response_status: r.status,
      response_body_size: r.bytes,
    })}`,
  akamai: (r) =>
    json({
      reqTimeSec: (r.time / 1000).toFixed(3),
      bytes: `${r.bytes}`,
      cliIP: r.address,
      statusCode: `${r.status}`,
      reqHost: r.host,
      reqPath: stem(r).slice(1),
      queryStr: dash(query(r)),
      UA: formEncoded(r.agent),
      referer: dash(formEncoded(r.referrer)),
    }),
  bunny: (r) =>
    `HIT|${r.status}|${r.time}|${r.bytes}|390|${r.address}|${dash(r.referrer)}|${url(r)}|NO|${r.agent}|${r.id}|NO`,
  'bunny-json': (r) => json(bunny(r)),
  'bunny-array': {
    head: '{"data":[',
    line: (r) => json(bunny(r)),
    between: ',',
    tail: '],"pagination":{"hasMore":false},"query":{"pullZoneId":390}}',
  },
  vercel: (r) => json(vercel(r)),
  'vercel-array': { head: '[', line: (r) => json(vercel(r)), between: ',', tail: ']' },
  netlify: (r) =>
    json({
      client_ip: r.address,
      log_type: 'traffic',
      referrer: r.referrer,
      response_size: r.bytes,
      site_id: '1',
      status_code: r.status,
      timestamp: iso(r),
      url: url(r),
      user_agent: r.agent,
    }),
  'docker-json-file': (r) => json({ log: `${combined(r)}\n`, stream: 'stdout', time: iso(r) }),
  'docker-timestamps': (r) => `${iso(r)} ${combined(r)}`,
  'docker-compose': (r) => `web-1  | ${iso(r)} ${combined(r)}`,
  kubernetes: (r) => `${iso(r)} stdout F ${combined(r)}`,
  syslog: (r) => `Dec  9 04:05:06 web nginx[7]: ${combined(r)}`,
  'syslog-5424': (r) => `<190>1 ${iso(r)} web nginx 7 - [meta id="1"] ${combined(r)}`,
  'journald-json': (r) => json({ _HOSTNAME: 'web', SYSLOG_IDENTIFIER: 'nginx', MESSAGE: combined(r) }),
};

export const FORMAT_NAMES = Object.keys(WRITERS);

/** The text of a log, a piece at a time. */
export function* written(format, requests) {
  const writer = WRITERS[format];
  const { head = '', line = writer, between = '\n', tail = '\n' } = writer;
  let before = head;
  for (const request of requests) {
    yield before + line(request);
    before = between;
  }
  yield tail;
}
