import { type LogErrorArgs, logErrors } from '../messages/en/log-errors.ts';

/** Logs that cannot be analysed. The message names the cause; `code` and `args` give it as data. */
export class LogError<Code extends keyof LogErrorArgs = keyof LogErrorArgs> extends Error {
  override readonly name = 'LogError';
  readonly code: Code;
  readonly args: LogErrorArgs[Code];

  constructor(code: Code, args: LogErrorArgs[Code]) {
    super(logErrors[code](args));
    this.code = code;
    this.args = args;
  }
}
