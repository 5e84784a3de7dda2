import { type Format, patternFormat } from './format.ts';

export const envoy: Format<string> = patternFormat('envoy', [
  // Istio has three more fields after the flags.
  String.raw`\[(?<time>[^\]]+)\] "(?<path>[^"]*)" (?<status>\d+) \S+(?: \S+ \S+ "[^"]*")? \d+ (?<bytes>\d+) \S+ \S+ `,
  `"(?<client>[^"]*)" "(?<ua>[^"]*)" "[^"]*" "(?<host>[^"]*)"`,
]);
