import type { FamilyKind } from '../../model/log-report.ts';
import type { trapWords as english, ShownFamily } from '../en/log-traps.ts';
import { count, joined, names } from './words.ts';

const inBrackets = (keys: string[]): string => (keys.length === 0 ? '' : ` (${joined(keys)})`);

const CAUSES: Record<FamilyKind, (keys: string[]) => string> = {
  filters: (keys) =>
    keys.length === 0 ? 'filtre og sortering' : `${keys.length === 1 ? 'filteret' : 'filtrene'} ${joined(keys)}`,
  joined: (keys) => (keys.length === 0 ? 'kombinasjoner av stikkord' : `kombinasjoner av verdier i ${joined(keys)}`),
  session: (keys) => `økt-ID-er i adressen${inBrackets(keys)}`,
  revisions: (keys) => `gamle versjoner og sammenligninger av dem${inBrackets(keys)}`,
  calendar: (keys) => `en kalender uten ende${inBrackets(keys)}`,
  copies: (keys) => `verdier som ikke endrer noe på siden${inBrackets(keys)}`,
  parameters: (keys) => `parameterne ${joined(keys)}`,
  values: (keys) => (keys.length === 0 ? 'en del av adressen med mange verdier' : `mange verdier av ${joined(keys)}`),
};

const about = (exact: boolean): string => (exact ? '' : 'omtrent ');
const place = ({ pages, path }: ShownFamily): string =>
  pages > 1 ? `${count(pages, 'side', 'sider')} under ${path}` : path;
const origin = (family: ShownFamily): string => `${place(family)}, laget av ${CAUSES[family.kind](family.keys)}`;
const variants = (family: ShownFamily): string =>
  `${about(family.exact)}${count(family.urls, 'variant', 'varianter')} av ${origin(family)}`;

export const trapWords: typeof english = {
  title: 'Robotfeller',
  meaning:
    'En robotfelle er en side med så mange adresser at roboter henter omtrent det samme innholdet om og om igjen.',
  cost: (family, percent, bytes) =>
    `${percent === 0 ? 'Under 1' : `${family.exact ? '' : 'Omtrent '}${percent}`}\u00a0% av robotenes forespørsler${bytes === null ? '' : ` (${bytes})`} gikk til ${variants(family)}.`,
  saving: (rules) =>
    rules === 1 ? 'Denne regelen ville ha spart deg for dem.' : `Disse ${rules} reglene ville ha spart deg for dem.`,
  sparesList: (rules, listed) =>
    listed === 1
      ? `${rules === 1 ? 'Den' : 'De'} stenger verken siden på listen eller noen side som en besøkende kom til fra søk eller et KI-svar.`
      : `${rules === 1 ? 'Den' : 'De'} stenger ingen av de ${count(listed, 'siden', 'sidene')} på listen, og ingen side som en besøkende kom til fra søk eller et KI-svar.`,
  sparesVisited: (rules) =>
    `${rules === 1 ? 'Den' : 'De'} stenger ingen side som en besøkende kom til fra søk eller et KI-svar.`,
  closed: 'Din robots.txt stenger allerede disse adressene, så det trengs ingen ny regel.',
  example: 'Eksempel',
  rulesFor: (path) => `Regler for ${path}`,
  disobeying: (crawlers) =>
    crawlers.length === 1
      ? `${names(crawlers)} følger kanskje ikke reglene: Den brøt en regel i disse loggene, eller leverandøren sier at den kan gjøre det.`
      : `${names(crawlers)} følger kanskje ikke reglene: De brøt en regel i disse loggene, eller leverandørene sier at de kan gjøre det.`,
  unnamed: (requests, exact) =>
    `Klienter som ikke er kjente roboter, sendte ${about(exact)}${count(requests, 'forespørsel', 'forespørsler')} hit i tillegg, og robots.txt stopper dem neppe.`,
  noList: 'Reglene er bare sjekket mot disse loggene. En liste over sidene dine gjør sjekken sikrere.',
  partialList: (sitemaps, first) =>
    `Listen mangler sider, fordi ${sitemaps.toLocaleString('nb')} nettstedskart ikke kunne leses, for eksempel ${first}. Ingen regel er sjekket mot de sidene.`,
  addRules: 'En felle er stengt når reglene står i hver gruppe i din robots.txt.',
  enforceForAi:
    'En KI-robot som ikke følger reglene, kan du nekte disse adressene med robotsproofs vakt (guard) i en JavaScript-app, eller med en regel hos Cloudflare.',
  enforceForOthers: (crawlers) => `For å stoppe ${names(crawlers)} lager du en egen regel på serveren eller i CDN-et.`,
  enforceForUnnamed:
    'For å stoppe klienter som ikke er kjente roboter, setter du en trafikkgrense eller en robotsjekk for disse adressene på serveren eller i CDN-et.',
  suspects: {
    title: 'Adresser med mange varianter',
    meaning: 'Det foreslås ingen regel for disse.',
    reasons: {
      'may-be-pages': (family) =>
        `Roboter hentet ${variants(family)}. De kan være ekte sider: Loggen kan ikke avgjøre det.`,
      'has-pages': (family) =>
        `Roboter hentet ${variants(family)}. En regel for dem ville også stenge en adresse som står på listen, blir besøkt eller ser ut som en side.`,
      unnamed: (family) =>
        `Andre klienter hentet mange varianter av ${origin(family)}. Nesten ingen kjente roboter gjorde det, så en regel ville ikke spare noe.`,
    },
    more: (families) => `Loggene har ${count(families, 'slik adressegruppe', 'slike adressegrupper')} til.`,
  },
};
