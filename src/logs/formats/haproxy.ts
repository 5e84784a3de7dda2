import { type Format, patternFormat, type Values } from './format.ts';

export const haproxy: Format<string> = patternFormat(
  'haproxy',
  [
    String.raw`(?<client>\S+):\d+ \[(?<time>[^\]]+)\] \S+ \S+ [-+\d/]+ (?<status>-1|\d+) \+?(?<bytes>\d+)(?: \S+){5} `,
    String.raw`(?:\{(?<captures>[^}]*)\} )?(?:\{[^}]*\} )?"(?<path>[^"]*)"`,
  ],
  ({ client, time, status, bytes, captures, path }) => ({
    client,
    time,
    status: status === '-1' ? '0' : status,
    bytes,
    path: path?.replace(/#([\dA-F]{2})/g, '%$1'),
    ...(captures === undefined ? {} : capturedHeaders(captures.split('|'))),
  }),
);

const ADDRESSES = /^[\da-f]*[.:][\da-f.:]+(?:, ?[\da-f.:]+)*$/;
const HOST = /^[\w-]+(?:\.[\w-]+)+(?::\d+)?$/;
const WHOLE_URL = /^[\w-]+:\/\//;
/** A product with a version or a comment. A media type or a cookie is none. */
const PRODUCT = /^(?!(?:text|application|image|multipart)\/)\w[\w. -]*(?:\/| \()/;
const BARE_NAME = /^[A-Za-z][\w -]{5,}$/;

/** HAProxy logs captured headers without their names, so each is known by its looks. */
function capturedHeaders(values: readonly string[]): Values {
  return {
    host: values.find((value) => HOST.test(value) && !/^[\d.:]+$/.test(value)),
    forwardedFor: values.find((value) => ADDRESSES.test(value) && !/^[\d.]+:\d+$/.test(value) && /\d/.test(value)),
    referrer: values.find((value) => WHOLE_URL.test(value)),
    ua: values.find((value) => PRODUCT.test(value)) ?? values.find((value) => BARE_NAME.test(value)) ?? '',
  };
}
