import { type Format, patternFormat } from './format.ts';

/** The cache's status comes first. A pull zone's number and an edge location stand between the fields that are read. */
export const bunny: Format<string> = patternFormat('bunny', [
  String.raw`[A-Z-]+\|(?<status>\d+)\|(?<time>\d+)\|(?<bytes>\d+)\|\d+\|(?<client>[^|]*)\|`,
  String.raw`(?<referrer>[^|]*)\|(?<path>[^|]*)\|[^|]*\|(?<ua>[^|]*)\|`,
]);
