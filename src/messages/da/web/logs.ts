import type { logs as english } from '../../en/web/logs.ts';
import { count } from '../words.ts';

export const logs: typeof english = {
  title: 'Dine adgangslogfiler',
  hint: 'Slip filer, en mappe eller en ZIP-fil hvor som helst på siden. De læses i denne fane og bliver aldrig sendt eller gemt.',
  where:
    'Du kan hente dem hos dit webhotel eller dit CDN, ofte under »Logs« eller »Raw access«. Logfiler fra nginx, Apache, IIS, Cloudflare, CloudFront, Vercel og mange flere genkendes.',
  openFiles: 'Vælg filer',
  openFolder: 'Vælg en mappe',
  chosen: (files) => `${count(files, 'fil', 'filer')} valgt`,
  folder: (name, files) => `${name} (${count(files, 'fil', 'filer')})`,
  remove: 'Fjern',
  removeAll: 'Fjern alle',
  notListed: 'En mappe kunne ikke læses. Vælg den med knappen, eller vælg filerne i den.',
  rules: {
    title: 'Din robots.txt',
    hint: 'Valgfrit. Med den ser du, hvem der brød en regel, og kan lukke robotfælder.',
  },
  openRules: 'Åbn en robots.txt',
  rulesFrom: (file) => `Disse regler er fra ${file}.`,
  otherRules: (file) => `${file} er anderledes end den robots.txt, du angav, så den bliver ikke brugt.`,
  useOtherRules: 'Brug den i stedet',
  pages: {
    title: 'Dine sider',
    hint: 'Valgfrit. Med et sitemap, en CSV-fil eller en liste ser du, hvilke sider AI læser, og ingen foreslået regel lukker nogen af dem.',
    open: 'Åbn sitemap eller liste',
    read: (pages) => count(pages, 'side', 'sider'),
    needsColumn: 'Flere kolonner har URL’er. Vælg den med dine sider.',
    index: (first) =>
      `Dette sitemap peger kun på andre sitemaps, såsom ${first}, og denne side henter ikke noget. Hent dem, og tilføj dem her.`,
    tooLong: (most) => `Listen har mere end ${count(most, 'side', 'sider')}. Del den op, og tilføj hver del.`,
  },
  closing: {
    tick: (path) => `Luk denne fælde på ${path}`,
    title: 'Din nye robots.txt',
    tickSome: 'Sæt kryds ved de fælder, du vil lukke, så får du en ny robots.txt med deres regler.',
    needsRules:
      'Åbn den robots.txt, som dit websted har nu, eller indsæt den ovenfor. Reglerne føjes til den fil, så du ikke mister nogen af dine egne.',
    hasNone: 'Mit websted har ingen robots.txt',
    changed: 'Ændrede linjer',
    download: 'Hent robots.txt',
    copy: 'Kopiér robots.txt',
  },
  refusals: {
    'not-a-log': (log) =>
      `${log} er ikke en adgangslog, men et billede, en PDF, et regneark eller lignende. Vælg logfilerne fra dit webhotel eller dit CDN. De hedder ofte access.log eller access.log.gz.`,
    'log-unknown-format': (log) =>
      `${log} ligner ikke en adgangslog. Vælg logfilerne fra dit webhotel eller dit CDN, som ofte hedder access.log. Er det en log i dit eget format, så udfyld »Logformat« eller »JSON-felter« blandt valgene.`,
    'log-no-user-agent': (log) =>
      `${log} har intet User-Agent-felt, så robotter kan ikke skelnes fra besøgende. Bed dit webhotel om logfiler i formatet »combined«, eller slå feltet til i dit CDN. Har en JSON-log feltet under sit eget navn, så udfyld »JSON-felter« blandt valgene.`,
  },
  more: { title: 'Flere valg', hint: 'En periode, en vært eller dit eget format' },
  since: { label: 'Fra denne dag', hint: 'For eksempel `2026-12-24`. Tidligere forespørgsler udelades.' },
  host: { label: 'Kun denne vært', hint: 'Til logfiler, der dækker flere websteder.' },
  logFormat: { label: 'Logformat', hint: 'Til tekst, der ikke genkendes: `log_format` fra nginx.' },
  fields: {
    label: 'JSON-felter',
    hint: 'Til JSON, der ikke genkendes: ét på hver linje, for eksempel `ua=request.headers.ua`.',
  },
  reading: 'Læser logfilerne',
  cancel: 'Annuller',
  cancelled: 'Læsningen blev annulleret.',
  again: 'Læs igen',
  fileChanged:
    'En fil kunne ikke læses. Den kan være ændret, siden du valgte den, så vælg den igen, eller en kopi af den.',
  downloadReport: 'Hent rapporten',
  downloadTable: 'Hent som CSV',
};
