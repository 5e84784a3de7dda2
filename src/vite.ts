import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createGuard, type Guard } from './guard/guard.ts';
import { robotsOf } from './guard/rules.ts';
import type { PolicyInput } from './policy/schema.ts';

export interface ViteOptions {
  policy: PolicyInput;
  env?: string | undefined;
}

interface ViteConfig {
  base: string;
  publicDir: string;
  logger: { warn(message: string): void };
}

interface BuildContext {
  /** Since Vite 6. */
  environment?: { config: { consumer: string } };
  emitFile(file: { type: 'asset'; fileName: string; source: string }): unknown;
}

/** Written out, so that the package does not depend on Vite. */
export interface VitePlugin {
  name: string;
  configResolved(config: ViteConfig): void;
  configureServer(server: { middlewares: { use(middleware: Guard['middleware']): unknown } }): void;
  generateBundle(this: BuildContext): void;
}

/** Emits a policy's robots.txt at build time, and serves it in development. Throws for a faulty policy. */
export function robotsproof(options: ViteOptions): VitePlugin {
  const robots = robotsOf(options);
  return {
    name: 'robotsproof',
    configResolved({ base, publicDir, logger }) {
      const rival = join(publicDir, 'robots.txt');
      if (publicDir !== '' && existsSync(rival)) {
        throw new Error(
          `${rival} and the policy would both be robots.txt. Run "robotsproof init" on it, then remove it.`,
        );
      }
      if (/^\/./.test(base)) logger.warn(`Crawlers do not read ${base}robots.txt. Serve it as /robots.txt.`);
    },
    configureServer({ middlewares }) {
      middlewares.use(createGuard({ robots, mode: 'report' }).middleware);
    },
    generateBundle() {
      if (this.environment?.config.consumer === 'server') return;
      this.emitFile({ type: 'asset', fileName: 'robots.txt', source: robots });
    },
  };
}

export default robotsproof;
