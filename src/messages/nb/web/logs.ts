import type { logs as english } from '../../en/web/logs.ts';
import { count } from '../words.ts';

export const logs: typeof english = {
  title: 'Tilgangsloggene dine',
  hint: 'Slipp filer, en mappe eller en ZIP-fil hvor som helst på siden. De leses i denne fanen, og blir aldri sendt eller lagret.',
  where:
    'Du kan laste dem ned hos webhotellet eller CDN-et, ofte under «Logger» eller «Raw access». Logger fra nginx, Apache, IIS, Cloudflare, CloudFront, Vercel og mange flere gjenkjennes.',
  openFiles: 'Velg filer',
  openFolder: 'Velg en mappe',
  chosen: (files) => `${count(files, 'fil', 'filer')} valgt`,
  folder: (name, files) => `${name} (${count(files, 'fil', 'filer')})`,
  remove: 'Fjern',
  removeAll: 'Fjern alle',
  notListed: 'En mappe kunne ikke leses. Velg den med knappen, eller velg filene i den.',
  rules: {
    title: 'Din robots.txt',
    hint: 'Valgfritt. Med den ser du hvem som brøt en regel, og kan stenge robotfeller.',
  },
  openRules: 'Åpne en robots.txt',
  rulesFrom: (file) => `Disse reglene er fra ${file}.`,
  otherRules: (file) => `${file} er ulik den robots.txt du oppga, så den blir ikke brukt.`,
  useOtherRules: 'Bruk den i stedet',
  pages: {
    title: 'Sidene dine',
    hint: 'Valgfritt. Med et nettstedskart, en CSV-fil eller en liste ser du hvilke sider KI leser, og ingen foreslått regel stenger noen av dem.',
    open: 'Åpne nettstedskart eller liste',
    read: (pages) => count(pages, 'side', 'sider'),
    needsColumn: 'Flere kolonner har URL-er. Velg den med sidene dine.',
    index: (first) =>
      `Dette nettstedskartet peker bare til andre nettstedskart, som ${first}, og denne siden henter ingenting. Last dem ned, og legg dem til her.`,
    tooLong: (most) => `Listen har mer enn ${count(most, 'side', 'sider')}. Del den opp, og legg til hver del.`,
  },
  closing: {
    tick: (path) => `Steng denne fellen på ${path}`,
    title: 'Din nye robots.txt',
    tickSome: 'Kryss av for fellene du vil stenge, så får du en ny robots.txt med reglene deres.',
    needsRules:
      'Åpne den robots.txt som nettstedet har nå, eller lim den inn ovenfor. Reglene legges til i den filen, så du ikke mister noen av dine egne.',
    hasNone: 'Nettstedet mitt har ingen robots.txt',
    changed: 'Endrede linjer',
    download: 'Last ned robots.txt',
    copy: 'Kopier robots.txt',
  },
  refusals: {
    'not-a-log': (log) =>
      `${log} er ikke en tilgangslogg, men et bilde, en PDF, et regneark eller lignende. Velg loggfilene fra webhotellet eller CDN-et. De heter ofte access.log eller access.log.gz.`,
    'log-unknown-format': (log) =>
      `${log} ser ikke ut som en tilgangslogg. Velg loggfilene fra webhotellet eller CDN-et, som ofte heter access.log. Er det en logg i et eget format, fyller du ut «Loggformat» eller «JSON-felt» blant valgene.`,
    'log-no-user-agent': (log) =>
      `${log} har ikke noe User-Agent-felt, så roboter kan ikke skilles fra besøkende. Be webhotellet om logger i formatet «combined», eller slå på feltet i CDN-et. Har en JSON-logg feltet under et eget navn, fyller du ut «JSON-felt» blant valgene.`,
  },
  more: { title: 'Flere valg', hint: 'En periode, en vert eller et eget format' },
  since: { label: 'Fra denne dagen', hint: 'For eksempel `2026-12-24`. Tidligere forespørsler utelates.' },
  host: { label: 'Bare denne verten', hint: 'For logger som dekker flere nettsteder.' },
  logFormat: { label: 'Loggformat', hint: 'For tekst som ikke gjenkjennes: `log_format` fra nginx.' },
  fields: {
    label: 'JSON-felt',
    hint: 'For JSON som ikke gjenkjennes: ett på hver linje, for eksempel `ua=request.headers.ua`.',
  },
  reading: 'Leser loggene',
  cancel: 'Avbryt',
  cancelled: 'Lesingen ble avbrutt.',
  again: 'Les på nytt',
  fileChanged:
    'En fil kunne ikke leses. Den kan være endret etter at du valgte den, så velg den på nytt, eller en kopi av den.',
  downloadReport: 'Last ned rapporten',
  downloadTable: 'Last ned som CSV',
};
