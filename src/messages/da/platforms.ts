import type { PlatformWords } from '../en/platforms.ts';

export const platformWords: PlatformWords = {
  wordpress: {
    name: 'WordPress',
    steps: [
      'Med Yoast SEO indsætter du reglerne under Yoast SEO > Tools > File editor. Med Rank Math bruger du General Settings > Edit robots.txt.',
      'Uden sådan et plugin uploader du robots.txt til den mappe, hvor wp-config.php ligger.',
      'En uploadet fil går forud for den, som WordPress eller Rank Math laver. Hvis en ændring ikke vises, så se efter en gammel fil i den mappe.',
    ],
  },
  shopify: {
    name: 'Shopify',
    steps: [
      'Shopify tager ikke imod en uploadet fil. Åbn Online Store > Themes > Edit code.',
      'Åbn robots.txt.liquid i mappen templates, eller tilføj den, hvis den mangler.',
      'Behold den del, der udskriver Shopifys standardregler, tilføj dine egne regler, og gem.',
    ],
  },
  wix: {
    name: 'Wix',
    steps: [
      'Åbn websitets SEO-oversigt og derefter Robots.txt Editor > View File.',
      'Føj dine regler til dem, der står der, og gem. Reset to Default henter Wix’ egen fil tilbage.',
    ],
  },
  squarespace: {
    name: 'Squarespace',
    steps: [
      'Squarespace lader dig ikke redigere robots.txt, så egne regler kan ikke lægges ind.',
      'For at afvise AI-robotter slår du »Block known artificial intelligence crawlers« til under Settings > Crawlers. Squarespace vælger navnene.',
    ],
  },
  webflow: {
    name: 'Webflow',
    steps: [
      'Åbn Site settings > SEO > Indexing, og indsæt reglerne i feltet til robots.txt.',
      'Gem, og udgiv hele websitet. Webflow tilføjer sin egen Sitemap-linje og det, du har valgt under Traffic controls.',
    ],
  },
  cloudflare: {
    name: 'Cloudflare',
    steps: [
      'Læg filen på serveren eller platformen bag Cloudflare. På Pages eller Workers lægger du den øverst blandt de statiske filer.',
      'Slå administreret robots.txt og Bot Preference Sync fra i kontrolpanelet. De sætter regler foran dine og kan ophæve dem.',
      'Fjern /robots.txt fra cachen.',
    ],
  },
  nextjs: {
    name: 'Next.js',
    steps: ['Gem filen som app/robots.txt.', 'Fjern app/robots.ts og public/robots.txt, hvis de findes, og udgiv.'],
  },
  'github-pages': {
    name: 'GitHub Pages',
    steps: [
      'Commit robots.txt øverst i den mappe, der udgives.',
      'Robotter læser aldrig en fil under ejer.github.io/projekt/. For sådan et website lægger du den i repositoriet ejer.github.io og begynder hver sti med /projekt/, eller giver websitet sit eget domæne.',
    ],
  },
  server: {
    name: 'Egen server',
    steps: [
      'Upload robots.txt til websitets øverste mappe, der ofte hedder public_html eller www. Gem en kopi af den gamle fil.',
      'Tøm en eventuel cache foran websitet, og åbn /robots.txt i en browser for at se, at de nye regler vises.',
    ],
  },
};
