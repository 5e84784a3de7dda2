import { RobotsproofError } from '../index.ts';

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
  closing: 503,
  'too-slow': 504,
} as const;

/** A request that the server turns down. Thrown from a handler, it becomes the answer. */
export class Refusal extends Error {
  readonly code: keyof typeof STATUSES;
  readonly headers: Record<string, string>;

  constructor(code: Refusal['code'], message: string, headers: Record<string, string> = {}) {
    super(message);
    this.code = code;
    this.headers = headers;
  }
}

/** Nobody reads this answer. It keeps a lost connection out of the server's log. */
export const clientLeft = (): Refusal => new Refusal('bad-request', 'The client left.');

function known(error: unknown): Refusal | RobotsproofError {
  if (error instanceof Refusal || error instanceof RobotsproofError) return error;
  console.error(error);
  return new Refusal('internal', 'The server failed. Its log has the cause.');
}

/** `args` comes with the library's own errors, so that a client can word them in its own language. */
export function errorBody(error: unknown): { error: { code: string; message: string; args?: unknown } } {
  const cause = known(error);
  return { error: { code: cause.code, message: cause.message, ...('args' in cause && { args: cause.args }) } };
}

export function errorResponse(error: unknown): Response {
  const cause = known(error);
  return Response.json(
    errorBody(cause),
    cause instanceof Refusal
      ? { status: STATUSES[cause.code], headers: cause.headers }
      : { status: cause.code === 'private-site' ? 403 : 400 },
  );
}
