import type { Catalog } from './catalog.ts';
import type { ErrorArgs } from './codes/errors.ts';
import { errors } from './en/errors.ts';

export type ErrorCode = keyof ErrorArgs;

/** A job that was refused. The message names the cause in English; `code` and `args` give it as data. */
export class RobotsproofError<Code extends ErrorCode = ErrorCode> extends Error {
  override readonly name = 'RobotsproofError';
  readonly code: Code;
  readonly args: ErrorArgs[Code];

  constructor(code: Code, args: ErrorArgs[Code]) {
    super(errors[code](args));
    this.code = code;
    this.args = args;
  }
}

export function describeError<Code extends ErrorCode>(
  { code, args }: Pick<RobotsproofError<Code>, 'code' | 'args'>,
  catalog: Pick<Catalog, 'errors'>,
): string {
  return catalog.errors[code](args);
}
