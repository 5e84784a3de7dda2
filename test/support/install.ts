import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { advice, missingPrograms, onPath, PROGRAMS } from './programs.ts';

/** WordPress, MediaWiki, DokuWiki, Hugo, Varnish and Shopify's template language, as Debian has them. */
const PLATFORMS = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'mariadb-server-core',
  'mariadb-client-core',
  'php-cli',
  'php-mysql',
  'mediawiki',
  'dokuwiki',
  'php-sqlite3',
  'hugo',
  'varnish',
  'ruby-liquid',
  'ruby',
];
/** They are large, so they have packages of their own, which nobody who installs robotsproof has to fetch. */
const NPM_FOLDERS = { runtimes: [], frameworks: ['--ignore-scripts'] };

const isInstalled = (name) =>
  spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' }).stdout?.includes('ok installed');
const missingPlatforms = () => PLATFORMS.filter((name) => !isInstalled(name));

/** Does nothing unless we are root on Debian. */
function installFromDebian(packages) {
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath(['apt-get'])) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}

/** Runs once before the tests on real software. It installs what both suites need, and fails if anything is then missing. */
export function setup() {
  installFromDebian([...missingPrograms().map((program) => PROGRAMS[program].debian), ...missingPlatforms()]);
  // If the download fails, Chromium is missing like any other program.
  if (missingPrograms().includes('chromium'))
    spawnSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], { stdio: 'inherit' });
  const wanting = [...missingPrograms().map(advice), ...missingPlatforms().map((name) => `Install Debian's ${name}.`)];
  if (wanting.length > 0) throw new Error(wanting.join('\n'));

  for (const [name, flags] of Object.entries(NPM_FOLDERS)) {
    const cwd = fileURLToPath(new URL(`../${name}`, import.meta.url));
    const { devDependencies } = JSON.parse(readFileSync(`${cwd}/package.json`, 'utf8'));
    // npm writes its lock file last, so an install that was cut short is done again.
    if (
      !['.package-lock.json', ...Object.keys(devDependencies)].every((part) =>
        existsSync(`${cwd}/node_modules/${part}`),
      )
    )
      execFileSync('npm', ['ci', '--no-audit', ...flags], { cwd, stdio: 'inherit' });
  }
}
