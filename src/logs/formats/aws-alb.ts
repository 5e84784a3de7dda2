import { type Format, patternFormat, QUOTED } from './format.ts';

export const awsAlb: Format<string> = patternFormat('aws-alb', [
  String.raw`(?:https?|h2|grpcs|wss?) (?<time>\S+) app/\S+ (?<client>\S+):\d+(?: \S+){4} `,
  String.raw`(?<status>\d+) \S+ \S+ (?<bytes>\S+) "(?<path>${QUOTED})" "(?<ua>${QUOTED})"`,
]);
