import type { Platform } from '../../model/platform.ts';

/** How to install a robots.txt. Each step is plain text. Menus have their English names in every language. */
export type PlatformWords = Record<Platform, { name: string; steps: string[] }>;

export const platformWords: PlatformWords = {
  wordpress: {
    name: 'WordPress',
    steps: [
      'With Yoast SEO, paste the rules under Yoast SEO > Tools > File editor. With Rank Math, use General Settings > Edit robots.txt.',
      'Without such a plugin, upload robots.txt to the folder that holds wp-config.php.',
      'An uploaded file wins over the one that WordPress or Rank Math makes up. If an edit does not show, look for an old file in that folder.',
    ],
  },
  shopify: {
    name: 'Shopify',
    steps: [
      'Shopify takes no uploaded file. Open Online Store > Themes > Edit code.',
      'In the folder templates, open robots.txt.liquid, or add it if it is not there.',
      "Keep the part that prints Shopify's default rules, add your own rules to it, and save.",
    ],
  },
  wix: {
    name: 'Wix',
    steps: [
      "Open the site's SEO dashboard, then Robots.txt Editor > View File.",
      "Add your rules to those that are there, and save. Reset to Default brings back Wix's own file.",
    ],
  },
  squarespace: {
    name: 'Squarespace',
    steps: [
      'Squarespace does not let you edit robots.txt, so your own rules cannot be installed.',
      'To refuse AI crawlers, turn on "Block known artificial intelligence crawlers" under Settings > Crawlers. Squarespace chooses the names.',
    ],
  },
  webflow: {
    name: 'Webflow',
    steps: [
      'Open Site settings > SEO > Indexing, and paste the rules into the robots.txt box.',
      'Save, and publish the whole site. Webflow adds its own Sitemap line, and whatever you chose under Traffic controls.',
    ],
  },
  cloudflare: {
    name: 'Cloudflare',
    steps: [
      'Install the file on the server or platform behind Cloudflare. On Pages or Workers, put it at the top of the static files.',
      'Turn off the managed robots.txt and Bot Preference Sync in the dashboard. They put rules in front of yours that can cancel them.',
      'Purge /robots.txt from the cache.',
    ],
  },
  nextjs: {
    name: 'Next.js',
    steps: ['Save the file as app/robots.txt.', 'Remove any app/robots.ts or public/robots.txt, and deploy.'],
  },
  'github-pages': {
    name: 'GitHub Pages',
    steps: [
      'Commit robots.txt at the top of the folder that is published.',
      'Crawlers never read a file at owner.github.io/project/. For such a site, put it in the repository owner.github.io and start each path with /project/, or give the site its own domain.',
    ],
  },
  server: {
    name: 'Your own server',
    steps: [
      "Upload robots.txt to the site's top folder, often called public_html or www. Keep a copy of the old file.",
      'Clear any cache in front of the site, and open /robots.txt in a browser to see that it shows the new rules.',
    ],
  },
};
