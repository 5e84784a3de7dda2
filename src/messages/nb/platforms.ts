import type { PlatformWords } from '../en/platforms.ts';

export const platformWords: PlatformWords = {
  wordpress: {
    name: 'WordPress',
    steps: [
      'Med Yoast SEO limer du inn reglene under Yoast SEO > Tools > File editor. Med Rank Math bruker du General Settings > Edit robots.txt.',
      'Uten en slik utvidelse laster du opp robots.txt til mappen der wp-config.php ligger.',
      'En opplastet fil går foran den som WordPress eller Rank Math lager. Hvis en endring ikke vises, se etter en gammel fil i den mappen.',
    ],
  },
  shopify: {
    name: 'Shopify',
    steps: [
      'Shopify tar ikke imot en opplastet fil. Åpne Online Store > Themes > Edit code.',
      'Åpne robots.txt.liquid i mappen templates, eller legg den til hvis den mangler.',
      'Behold delen som skriver ut Shopifys standardregler, legg til dine egne regler, og lagre.',
    ],
  },
  wix: {
    name: 'Wix',
    steps: [
      'Åpne nettstedets SEO-oversikt, og deretter Robots.txt Editor > View File.',
      'Legg reglene dine til dem som står der, og lagre. Reset to Default henter tilbake Wix’ egen fil.',
    ],
  },
  squarespace: {
    name: 'Squarespace',
    steps: [
      'Squarespace lar deg ikke redigere robots.txt, så egne regler kan ikke legges inn.',
      'For å avvise KI-roboter slår du på «Block known artificial intelligence crawlers» under Settings > Crawlers. Squarespace velger navnene.',
    ],
  },
  webflow: {
    name: 'Webflow',
    steps: [
      'Åpne Site settings > SEO > Indexing, og lim inn reglene i feltet for robots.txt.',
      'Lagre, og publiser hele nettstedet. Webflow legger til sin egen Sitemap-linje og det du har valgt under Traffic controls.',
    ],
  },
  cloudflare: {
    name: 'Cloudflare',
    steps: [
      'Legg filen på serveren eller plattformen bak Cloudflare. På Pages eller Workers legger du den øverst blant de statiske filene.',
      'Slå av administrert robots.txt og Bot Preference Sync i kontrollpanelet. De setter regler foran dine, og kan oppheve dem.',
      'Fjern /robots.txt fra hurtigbufferen.',
    ],
  },
  nextjs: {
    name: 'Next.js',
    steps: ['Lagre filen som app/robots.txt.', 'Fjern app/robots.ts og public/robots.txt hvis de finnes, og publiser.'],
  },
  'github-pages': {
    name: 'GitHub Pages',
    steps: [
      'Sjekk inn robots.txt øverst i mappen som publiseres.',
      'Roboter leser aldri en fil under eier.github.io/prosjekt/. For et slikt nettsted legger du den i kodelageret eier.github.io og begynner hver sti med /prosjekt/, eller gir nettstedet et eget domene.',
    ],
  },
  server: {
    name: 'Egen server',
    steps: [
      'Last opp robots.txt til nettstedets øverste mappe, som ofte heter public_html eller www. Ta vare på en kopi av den gamle filen.',
      'Tøm eventuell hurtigbuffer foran nettstedet, og åpne /robots.txt i en nettleser for å se at de nye reglene vises.',
    ],
  },
};
