import { closeSync } from 'node:fs';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** In milliseconds. npm and a closing terminal send their signal twice, which is not a user who insists. */
const SIGNAL_ECHO = 1000;

/** Ends a job and keeps the process, so that its results can be saved. A later signal ends the process. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  const stopListening = (): void => {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  };
  const stop = (): void => {
    controller.abort();
    setTimeout(stopListening, SIGNAL_ECHO).unref();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  // As it exits, Node restores the terminal, and aborts if that is gone.
  process.once('SIGHUP', () => process.once('exit', closeStandardStreams));
  return controller.signal;
}

function closeStandardStreams(): void {
  for (const descriptor of [0, 1, 2]) closeSync(descriptor);
}
