// Formats that one pattern describes, with nothing to make up for.
import { type Format, patternFormat, QUOTED } from './format.ts';

export const awsAlb: Format<string> = patternFormat('aws-alb', [
  String.raw`(?:https?|h2|grpcs|wss?) (?<time>\S+) app/\S+ (?<client>\S+):\d+(?: \S+){4} `,
  String.raw`(?<status>\d+) \S+ \S+ (?<bytes>\S+) "(?<path>${QUOTED})" "(?<ua>${QUOTED})"`,
]);

export const nginxProxyManager: Format<string> = patternFormat('nginx-proxy-manager', [
  // The status is the last number before the dash. The cache's and the upstreams' come before it.
  String.raw`\[(?<time>[^\]]+)\] (?:[^" ]+ )*?(?<status>\d{3}) - \S+ https? (?<host>\S+) "(?<path>${QUOTED})" `,
  String.raw`\[Client (?<client>[^\]]*)\] \[Length (?<bytes>\d+)\](?: \[[^\]]*\])* `,
  `"(?<ua>${QUOTED})" "(?<referrer>${QUOTED})"`,
]);

/** NPMplus quotes neither the referrer nor the User-Agent. Its default server has the name `_`. */
export const npmPlus: Format<string> = patternFormat('npmplus', [
  String.raw`\[(?<time>[^\]]+)\] (?:_|(?<host>\S+)) (?<client>\S+) [\d.]+ "(?<path>${QUOTED})" `,
  String.raw`(?<status>\d{3}) (?<bytes>\d+) \d+ (?<referrer>\S*) (?<ua>.*)`,
]);

export const envoy: Format<string> = patternFormat('envoy', [
  // Istio has three more fields after the flags.
  String.raw`\[(?<time>[^\]]+)\] "(?<path>[^"]*)" (?<status>\d+) \S+(?: \S+ \S+ "[^"]*")? \d+ (?<bytes>\d+) \S+ \S+ `,
  `"(?<client>[^"]*)" "(?<ua>[^"]*)" "[^"]*" "(?<host>[^"]*)"`,
]);

/** The cache's status comes first. A pull zone's number and an edge location stand between the fields that are read. */
export const bunny: Format<string> = patternFormat('bunny', [
  String.raw`[A-Z-]+\|(?<status>\d+)\|(?<time>\d+)\|(?<bytes>\d+)\|\d+\|(?<client>[^|]*)\|`,
  String.raw`(?<referrer>[^|]*)\|(?<path>[^|]*)\|[^|]*\|(?<ua>[^|]*)\|`,
]);
