#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeFailure, EXIT } from './exit.ts';
import { createProgram } from './program.ts';

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`robotsproof: ${describeFailure(error)}\n`);
  process.exit(EXIT.failed);
});
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) process.stderr.write(`robotsproof: ${describeFailure(error)}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.failed;
}
