import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { passTo } from './bed.ts';
import { scratchFolder } from './cli.ts';
import { ARTICLES, asHtml, HOME, NAME, prose, SECTIONS } from './content.ts';
import { freePort, startNginx } from './nginx.ts';
import { servePhp, writeTo } from './wordpress.ts';

const DAY = 86_400;
const FIRST_DAY = Date.UTC(2024, 0, 8, 9) / 1000;
const isoDate = (seconds) => new Date(seconds * 1000).toISOString().replace('.000', '');
const freeHost = async () => `127.0.0.1:${await freePort()}`;

/** Thirty articles in four sections, each of which grew by a paragraph with each revision. */
const WIKI_SECTIONS = SECTIONS.slice(0, 4).map((section, index) => ({
  ...section,
  articles: section.articles.slice(0, [9, 8, 7, 6][index]),
}));
const revisionsOf = (paragraphs, head = '') =>
  paragraphs.map((_, index) => head + paragraphs.slice(0, index + 1).join('\n\n'));
const dated = (pages) =>
  pages.map(({ name, texts }, page) => ({
    name,
    revisions: texts.map((text, index) => ({ text, time: FIRST_DAY + index * 40 * DAY + page * (DAY + 1013) })),
  }));

/**
 * Puts nginx at `origin`, before the PHP server at `backend`, with a robots.txt that closes nothing.
 * nginx keeps every answer, so that a second crawl costs PHP only the URLs that are new.
 */
async function behindNginx(origin, backend) {
  const nginx = await startNginx({
    http: `proxy_cache_path ${scratchFolder()} keys_zone=pages:4m;`,
    server: `listen ${new URL(origin).host};
      location = /robots.txt {}
      location / {
        ${passTo(backend)} proxy_buffer_size 16k; proxy_buffers 16 16k;
        proxy_cache pages; proxy_cache_valid any 1h; proxy_ignore_headers Cache-Control Expires Set-Cookie Vary;
      }`,
    files: { 'robots.txt': 'User-agent: *\nDisallow:\n' },
  });
  return { origin, accessLog: nginx.accessLog, robotsFile: join(nginx.folder, 'site/robots.txt') };
}

const DOKUWIKI = '/usr/share/dokuwiki';
/** `saveWikiText` would date every revision today, and wait a second between two of one page. */
const DOKUWIKI_CONTENT = `
require '${DOKUWIKI}/inc/init.php';
foreach (json_decode(file_get_contents('php://stdin')) as $page) {
  foreach ($page->revisions as $index => $revision) {
    io_writeWikiPage(wikiFN($page->name), $revision->text, $page->name);
    touch(wikiFN($page->name), $revision->time);
    clearstatcache();
    saveOldRevision($page->name);
    addLogEntry($revision->time, $page->name, $index ? DOKU_CHANGE_TYPE_EDIT : DOKU_CHANGE_TYPE_CREATE);
  }
  idx_addPage($page->name);
}`;

/** Debian's DokuWiki as its installer sets it up: anyone may read, and members may write. */
export async function startDokuWiki() {
  const folder = scratchFolder();
  const data = 'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');
  for (const name of data) mkdirSync(join(folder, 'data', name), { recursive: true });
  writeTo(join(folder, 'conf/acl.auth.php'), '* @ALL 1\n* @user 8\n');
  writeTo(join(folder, 'conf/users.auth.php'), '');
  writeTo(
    join(folder, 'conf/local.php'),
    `<?php $conf['title'] = '${NAME}'; $conf['savedir'] = '${folder}/data'; $conf['useacl'] = 1;
    $conf['superuser'] = '@admin'; $conf['updatecheck'] = 0; $conf['dnslookups'] = 0;`,
  );
  writeTo(join(folder, 'prepend.php'), `<?php define('DOKU_CONF', '${folder}/conf/');`);
  const settings = ['-d', `auto_prepend_file=${folder}/prepend.php`, '-d', `session.save_path=${folder}/data/tmp`];

  const idOf = ({ path }) => path.split('/').filter(Boolean).join(':');
  const list = (pages) => pages.map((page) => `  * [[:${idOf(page)}|${page.title}]]`).join('\n');
  const pages = [
    { name: 'start', texts: [`${HOME.paragraphs[0]}\n\n${list(WIKI_SECTIONS)}`] },
    ...WIKI_SECTIONS.flatMap((section) => [
      { name: section.slug, texts: [`{{${section.slug}:photo.png}}\n\n${list(section.articles)}`] },
      ...section.articles.map((article) => ({
        name: idOf(article),
        texts: revisionsOf(article.paragraphs, `====== ${article.title} ======\n\n`),
      })),
    ]),
  ];
  for (const { slug } of WIKI_SECTIONS)
    cpSync(`${DOKUWIKI}/lib/tpl/dokuwiki/images/logo.png`, join(folder, 'data/media', slug, 'photo.png'));
  writeTo(join(folder, 'content.php'), `<?php ${DOKUWIKI_CONTENT}`);
  execFileSync('php', [...settings, join(folder, 'content.php')], {
    input: JSON.stringify(dated(pages)),
    env: { ...process.env, HTTP_HOST: '127.0.0.1', SERVER_PORT: '80' },
  });

  const host = await freeHost();
  onTestFinished(await servePhp(host, ['-t', DOKUWIKI, ...settings]));
  const site = await behindNginx(`http://${await freeHost()}`, `http://${host}`);
  const articles = pages.map(({ name }) => `${site.origin}/doku.php?id=${name}`);
  // DokuWiki makes no sitemap by default.
  return { ...site, articles, list: { name: 'articles.txt', text: articles.join('\n') } };
}

const MEDIAWIKI = '/usr/share/mediawiki';

function mediaWikiDump(pages) {
  const revision = ({ text, time }) => `<revision><timestamp>${isoDate(time)}</timestamp>
    <contributor><username>Owner</username></contributor><text>${text}</text></revision>`;
  const page = ({ name, revisions }) => `<page><title>${name}</title>${revisions.map(revision).join('')}</page>`;
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">${pages.map(page).join('')}</mediawiki>`;
}

/** Debian's MediaWiki as its installer sets it up, with articles at `/index.php/Title`. */
export async function startMediaWiki() {
  const folder = scratchFolder();
  const origin = `http://${await freeHost()}`;
  const env = { MW_CONFIG_FILE: join(folder, 'LocalSettings.php') };
  const maintain = (script, args, input = '') =>
    execFileSync('php', [`${MEDIAWIKI}/maintenance/${script}.php`, ...args], {
      input,
      env: { ...process.env, ...env },
      stdio: 'pipe',
    });
  const database = ['--dbtype=sqlite', `--dbpath=${folder}/data`, `--confpath=${folder}`];
  const address = [`--server=${origin}`, '--scriptpath=', '--skins=Vector'];
  maintain('install', [...database, ...address, '--pass=only-for-this-test', NAME, 'Owner']);
  // The command line would choose other addresses for the sitemap than the web server does for its links.
  const settings = `$wgUsePathInfo = true; $wgCacheDirectory = '${folder}/cache'; $wgJobRunRate = 0; $wgPingback = false;`;
  writeFileSync(env.MW_CONFIG_FILE, `\n${settings}`, { flag: 'a' });

  const list = (pages) => pages.map(({ title }) => `* [[${title}]]`).join('\n');
  const pages = WIKI_SECTIONS.flatMap((section) => [
    // The articles come first, or the section's links to them would be red.
    ...section.articles.map(({ title, paragraphs }) => ({ name: title, texts: revisionsOf(paragraphs) })),
    { name: section.title, texts: [list(section.articles)] },
  ]);
  maintain('importDump', [], mediaWikiDump(dated(pages)));
  maintain('edit', ['Main Page'], `${HOME.paragraphs[0]}\n\n${list(WIKI_SECTIONS)}`);
  maintain('runJobs', []);
  maintain('generateSitemap', [`--fspath=${folder}`, '--identifier=wiki', '--compress=no']);

  const host = await freeHost();
  onTestFinished(await servePhp(host, ['-t', MEDIAWIKI], { env }));
  return {
    ...(await behindNginx(origin, `http://${host}`)),
    articles: ['Main Page', ...pages.map(({ name }) => name)].map(
      (title) => `${origin}/index.php/${title.replaceAll(' ', '_')}`,
    ),
    list: { name: 'sitemap.xml', text: readFileSync(join(folder, 'sitemap-wiki-NS_0-0.xml'), 'utf8') },
  };
}

const THEME = 'twentytwentythree';
const BLOG_CONTENT = `
kses_remove_filters();
foreach (get_posts(['post_type' => ['post', 'page'], 'post_status' => 'any']) as $sample) wp_delete_post($sample->ID, true);
$wpdb->query('START TRANSACTION');
foreach (json_decode(file_get_contents('php://stdin')) as $post) {
  $id = wp_insert_post(['post_status' => 'publish', 'post_author' => 1, 'post_title' => $post->title,
    'post_content' => $post->html, 'post_date' => $post->date, 'tags_input' => $post->tags]);
  wp_set_object_terms($id, $post->category, 'category');
  foreach ($post->comments as $text) wp_insert_comment(['comment_post_ID' => $id, 'comment_author' => 'A reader',
    'comment_content' => $text, 'comment_date' => $post->date]);
  echo get_permalink($id), "\\n";
}
$wpdb->query('COMMIT');
update_option('show_avatars', 0);
switch_theme('${THEME}');
$footer = wp_insert_post(['post_type' => 'wp_template_part', 'post_name' => 'footer', 'post_title' => 'Footer',
  'post_status' => 'publish',
  'post_content' => '<!-- wp:calendar /--><!-- wp:archives /--><!-- wp:categories /--><!-- wp:tag-cloud /-->']);
wp_set_object_terms($footer, '${THEME}', 'wp_theme');`;

/** A year of a blog on Debian's WordPress, with plain permalinks. `startWordPress` comes from `useWordPress`. */
export async function startBlog(startWordPress) {
  const origin = `http://${await freeHost()}`;
  const wordpress = await startWordPress({ permalinks: '', bed: { origin, whenDone: onTestFinished } });
  const theme = join('wp-content/themes', THEME);
  cpSync(join('/usr/share/wordpress', theme), join(wordpress.folder, theme), { recursive: true, dereference: true });
  const tags = ['spring', 'summer', 'autumn', 'winter', 'pruning', 'storing', 'baking'];
  const posts = [...ARTICLES, ...SECTIONS].slice(0, 60).map(({ path, title, paragraphs }, index) => ({
    title,
    html: asHtml(paragraphs),
    date: isoDate(FIRST_DAY + index * 6 * DAY).replace(/T(.*)Z/, ' $1'),
    category: path.split('/')[1],
    tags: [tags[index % 4], tags[4 + (index % 3)]],
    comments: prose(`comments on ${path}`, index % 9),
  }));
  const permalinks = execFileSync('php', ['-r', `require '${wordpress.folder}/wp-load.php'; ${BLOG_CONTENT}`], {
    input: JSON.stringify(posts),
    env: { ...process.env, HTTP_HOST: new URL(origin).host },
    encoding: 'utf8',
  });
  const site = await behindNginx(origin, wordpress.origin);
  const sitemap = await fetch(`${origin}/?sitemap=posts&sitemap-subtype=post&paged=1`);
  return {
    ...site,
    articles: permalinks.trim().split('\n'),
    list: { name: 'sitemap.xml', text: await sitemap.text() },
  };
}
