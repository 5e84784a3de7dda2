import { quote } from '../../messages/quote.ts';
import { type ServerOptions, startServer } from '../../server/server.ts';
import { note, print } from '../output.ts';

function explain(error: NodeJS.ErrnoException, { host, port }: ServerOptions): string {
  if (error.code === 'EADDRINUSE') return `Port ${port} is in use. Stop what uses it, or choose another with --port.`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
  if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo')
    return `${quote(host)} is not an address of this machine.`;
  return error.message;
}

export async function runServe(options: ServerOptions): Promise<void> {
  // Node would take an empty host for every address.
  if (options.host.trim() === '') throw new Error('The address after --host is empty.');
  const server = await startServer(options).catch((error) => {
    throw new Error(explain(error, options));
  });
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await print(`robotsproof is running at ${server.url}`);
  if (server.isPublic) note('This server is public: it never contacts a private address, and it limits each client.');
  note('Press Ctrl+C to stop it.');
  await stopped;
  await server.close();
}
