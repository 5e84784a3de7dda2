import { type Format, patternFormat, QUOTED } from './format.ts';

export const nginxProxyManager: Format<string> = patternFormat('nginx-proxy-manager', [
  // The status is the last number before the dash. The cache's and the upstreams' come before it.
  String.raw`\[(?<time>[^\]]+)\] (?:[^" ]+ )*?(?<status>\d{3}) - \S+ https? (?<host>\S+) "(?<path>${QUOTED})" `,
  String.raw`\[Client (?<client>[^\]]*)\] \[Length (?<bytes>\d+)\](?: \[[^\]]*\])* `,
  `"(?<ua>${QUOTED})" "(?<referrer>${QUOTED})"`,
]);
