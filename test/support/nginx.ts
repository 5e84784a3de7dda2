import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './cli.ts';
import { findProgram } from './programs.ts';

export const NGINX = findProgram('nginx');

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

function configuration(folder, port, { http, server, hosts, tls }) {
  const listen = `listen 127.0.0.1:${port}${tls ? ' ssl' : ''}; root ${folder}/site;`;
  const named = Object.entries(hosts).map(([name, own]) => `server { ${listen} server_name ${name}; ${own} }`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder}/tmp;`,
  );
  return `daemon off; master_process off; pid ${folder}/nginx.pid; error_log ${folder}/error.log;
    events {}
    http {
      ${temporary.join(' ')}
      types { text/html html; text/plain txt; application/xml xml; text/css css; }
      access_log ${folder}/access.log;
      ${http}
      ${tls ? `ssl_certificate ${tls.certificate}; ssl_certificate_key ${tls.key};` : ''}
      server { ${listen} ${server} }
      ${named.join('\n')}
    }`;
}

/** nginx writes its pid once it listens. Connecting to find out could reach whoever else took the port. */
async function hasStarted(child, folder) {
  while (child.exitCode === null) {
    try {
      if (readFileSync(join(folder, 'nginx.pid'), 'utf8') !== '') return true;
    } catch {}
    await sleep(10);
  }
  return false;
}

/**
 * Starts a real nginx on a free loopback port, until the test ends. `http` and `server` are snippets for those blocks.
 * `files` are served, and may be a function of the origin. `hosts` has a `server` snippet for each further host name.
 * With `tls`, from `certificateFor`, it speaks https, and its origin has the certificate's first name.
 */
export async function startNginx({ http = '', server = '', files = {}, hosts = {}, tls = null } = {}) {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  const [config, errorLog] = [join(folder, 'nginx.conf'), join(folder, 'error.log')];
  for (let attempt = 1; ; attempt++) {
    const port = await freePort();
    const origin = tls ? `https://${tls.names[0]}:${port}` : `http://127.0.0.1:${port}`;
    for (const [name, content] of Object.entries(typeof files === 'function' ? files(origin) : files)) {
      mkdirSync(dirname(join(folder, 'site', name)), { recursive: true });
      writeFileSync(join(folder, 'site', name), content);
    }
    writeFileSync(config, configuration(folder, port, { http, server, hosts, tls }));
    const child = spawn(NGINX, ['-p', folder, '-c', config, '-e', errorLog], { stdio: 'ignore' });
    const exited = once(child, 'exit');
    const stop = async () => {
      child.kill();
      await exited;
    };
    onTestFinished(stop);
    if (await hasStarted(child, folder)) return { origin, port, folder, accessLog: join(folder, 'access.log'), stop };
    const errors = readFileSync(errorLog, 'utf8');
    if (attempt === 3 || !errors.includes('Address already in use')) throw new Error(`nginx did not start:\n${errors}`);
  }
}
