import type { FamilyKind } from '../../model/log-report.ts';
import type { trapWords as english, ShownFamily } from '../en/log-traps.ts';
import { count, joined, names } from './words.ts';

const inBrackets = (keys: string[]): string => (keys.length === 0 ? '' : ` (${joined(keys)})`);

const CAUSES: Record<FamilyKind, (keys: string[]) => string> = {
  filters: (keys) =>
    keys.length === 0 ? 'filtre og sortering' : `${keys.length === 1 ? 'filteret' : 'filtrene'} ${joined(keys)}`,
  joined: (keys) => (keys.length === 0 ? 'kombinationer af tags' : `kombinationer af værdier i ${joined(keys)}`),
  session: (keys) => `sessions-id’er i adressen${inBrackets(keys)}`,
  revisions: (keys) => `gamle versioner og sammenligninger af dem${inBrackets(keys)}`,
  calendar: (keys) => `en kalender uden ende${inBrackets(keys)}`,
  copies: (keys) => `værdier, der ikke ændrer noget på siden${inBrackets(keys)}`,
  parameters: (keys) => `parametrene ${joined(keys)}`,
  values: (keys) => (keys.length === 0 ? 'en del af adressen med mange værdier' : `mange værdier af ${joined(keys)}`),
};

const about = (exact: boolean): string => (exact ? '' : 'cirka ');
const place = ({ pages, path }: ShownFamily): string =>
  pages > 1 ? `${count(pages, 'side', 'sider')} under ${path}` : path;
const origin = (family: ShownFamily): string => `${place(family)}, skabt af ${CAUSES[family.kind](family.keys)}`;
const variants = (family: ShownFamily): string =>
  `${about(family.exact)}${count(family.urls, 'variant', 'varianter')} af ${origin(family)}`;

export const trapWords: typeof english = {
  title: 'Robotfælder',
  meaning:
    'En robotfælde er en side med så mange adresser, at robotter henter stort set det samme indhold igen og igen.',
  cost: (family, percent, bytes) =>
    `${percent === 0 ? 'Under 1' : `${family.exact ? '' : 'Cirka '}${percent}`}\u00a0% af robotternes forespørgsler${bytes === null ? '' : ` (${bytes})`} gik til ${variants(family)}.`,
  saving: (rules) =>
    rules === 1 ? 'Denne regel ville have sparet dig for dem.' : `Disse ${rules} regler ville have sparet dig for dem.`,
  sparesList: (rules, listed) =>
    listed === 1
      ? `${rules === 1 ? 'Den' : 'De'} lukker hverken siden på listen eller nogen side, som en besøgende kom til fra en søgning eller et AI-svar.`
      : `${rules === 1 ? 'Den' : 'De'} lukker ingen af de ${count(listed, 'side', 'sider')} på listen og ingen side, som en besøgende kom til fra en søgning eller et AI-svar.`,
  sparesVisited: (rules) =>
    `${rules === 1 ? 'Den' : 'De'} lukker ingen side, som en besøgende kom til fra en søgning eller et AI-svar.`,
  closed: 'Din robots.txt lukker allerede disse adresser, så der er ikke brug for en ny regel.',
  example: 'Eksempel',
  rulesFor: (path) => `Regler for ${path}`,
  disobeying: (crawlers) =>
    crawlers.length === 1
      ? `${names(crawlers)} følger måske ikke reglerne: Den brød en regel i disse logfiler, eller leverandøren siger, at den kan gøre det.`
      : `${names(crawlers)} følger måske ikke reglerne: De brød en regel i disse logfiler, eller leverandørerne siger, at de kan gøre det.`,
  unnamed: (requests, exact) =>
    `Klienter, der ikke er kendte robotter, sendte yderligere ${about(exact)}${count(requests, 'forespørgsel', 'forespørgsler')} hertil, og robots.txt stopper dem næppe.`,
  noList: 'Reglerne er kun tjekket mod disse logfiler. En liste over dine sider gør tjekket mere sikkert.',
  partialList: (sitemaps, first) =>
    `Listen mangler sider, fordi ${sitemaps.toLocaleString('da')} ${sitemaps === 1 ? 'sitemap' : 'sitemaps'} ikke kunne læses, for eksempel ${first}. Ingen regel er tjekket mod de sider.`,
  addRules: 'En fælde er lukket, når dens regler står i hver gruppe i din robots.txt.',
  enforceForAi:
    'En AI-robot, der ikke følger reglerne, kan du nægte disse adresser med robotsproofs vagt (guard) i en JavaScript-app eller med en regel hos Cloudflare.',
  enforceForOthers: (crawlers) => `Du stopper ${names(crawlers)} med din egen regel på serveren eller i dit CDN.`,
  enforceForUnnamed:
    'Du stopper klienter, der ikke er kendte robotter, med en trafikgrænse eller et robottjek for disse adresser på serveren eller i dit CDN.',
  suspects: {
    title: 'Adresser med mange varianter',
    meaning: 'Der foreslås ingen regel for disse.',
    reasons: {
      'may-be-pages': (family) =>
        `Robotter hentede ${variants(family)}. De kan være rigtige sider: Loggen kan ikke afgøre det.`,
      'has-pages': (family) =>
        `Robotter hentede ${variants(family)}. En regel for dem ville også lukke en adresse, der står på listen, bliver besøgt eller ligner en side.`,
      unnamed: (family) =>
        `Andre klienter hentede mange varianter af ${origin(family)}. Næsten ingen kendte robotter gjorde det, så en regel ville ikke spare noget.`,
    },
    more: (families) => `Logfilerne har ${count(families, 'adressegruppe', 'adressegrupper')} mere af den slags.`,
  },
};
