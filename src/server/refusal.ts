import { HTTPException } from 'hono/http-exception';

const STATUSES = {
  'bad-request': 400,
  'foreign-host': 403,
  'foreign-origin': 403,
  'not-found': 404,
  'wrong-method': 405,
  'body-too-large': 413,
  'not-json': 415,
  'too-many-requests': 429,
  internal: 500,
  busy: 503,
} as const;

/** A request that is turned down. Thrown from a handler, it becomes the answer. */
export function refusal(
  code: keyof typeof STATUSES,
  message: string,
  headers: Record<string, string> = {},
): HTTPException {
  const status = STATUSES[code];
  return new HTTPException(status, { res: Response.json({ error: { code, message } }, { status, headers }) });
}
