import type { LogWords, SomeFiles } from '../en/logs.ts';
import { shorten, visible } from '../quote.ts';
import { trapWords } from './log-traps.ts';
import { count, joined, names, quote } from './words.ts';

const amount = (value: number): string => value.toLocaleString('nb');
const requestsText = (requests: number): string => count(requests, 'forespørsel', 'forespørsler');
const fileName = (name: string): string => visible(shorten(name, 200));

function fileList({ first, total }: SomeFiles): string {
  const shown = first.map(fileName);
  return joined(total > shown.length ? [...shown, `${amount(total - shown.length)} til`] : shown);
}

export const logWords: LogWords = {
  locale: 'nb',
  title: 'Roboter i tilgangsloggene',
  scope: (requests, logs, period) =>
    `${requestsText(requests)} i ${logs.length > 3 ? count(logs.length, 'logg', 'logger') : joined(logs.map(visible))}, ${period} UTC.`,
  period: (first, last) => `${first} til ${last}`,
  nothingInScope: 'Det er ingen forespørsler igjen å rapportere om.',
  totals: (requests, disallowed, refused) =>
    `${requestsText(requests)} kom i navnet til en kjent robot: ${amount(disallowed)} gjaldt forbudte stier, og ${amount(refused)} var tillatt, men ble avvist av serveren.`,
  totalsWithoutRules: (requests, refused) =>
    `${requestsText(requests)} kom i navnet til en kjent robot, og serveren avviste ${amount(refused)}.`,
  impostors: (requests) => `Falske roboter sendte ytterligere ${requestsText(requests)}.`,
  noCrawlers: 'Ingen kjent robot sendte noen forespørsel.',
  referred: (visits) => `KI-svar ga minst ${count(visits, 'besøk', 'besøk')}.`,
  judged: (source) => `Hver forespørsel vurderes etter dagens fil (${visible(source)}), uansett hva den sa den gangen.`,
  notJudged: 'Ingen robots.txt er oppgitt, så dette viser hvem som kom, og ikke hvem som brøt en regel.',
  noRules: 'Filen har ingen regler, så ingen forespørsel regnes som forbudt.',
  mayIgnore: 'Leverandøren sier at den kan se bort fra robots.txt.',
  claimed: 'Robotenes navn er ikke bekreftet: Hvem som helst kan utgi seg for en robot.',
  impostorMeaning:
    'En falsk robot har en adresse som leverandøren ikke bruker i dag. I en gammel logg kan det være en som leverandøren har sluttet å bruke.',
  failedSource: (source, detail) => `Adresseområdene i ${visible(source)} kunne ikke leses: ${visible(detail)}.`,
  beforeSince: (requests, since) => `Utelatt: ${requestsText(requests)} fra før ${since} UTC.`,
  otherHosts: (requests, host) => `Utelatt: ${requestsText(requests)} til andre verter enn ${visible(host)}.`,
  auditProbes: (requests) =>
    `Utelatt: ${requestsText(requests)} fra robotsproofs egne kontroller, som låner robotenes navn.`,
  otherLines: (lines, log) =>
    `Utelatt: ${count(lines, 'linje', 'linjer')} uten noen forespørsel, som overskrifter og serverens egne meldinger. De fleste står i ${visible(log)}.`,
  skipped: {
    'log-unknown-format': (files) =>
      `Hoppet over: ${count(files.total, 'fil', 'filer')} uten kjent loggformat (${fileList(files)}).`,
    'log-no-user-agent': (files) =>
      `Hoppet over: ${count(files.total, 'logg', 'logger')} uten User-Agent-felt (${fileList(files)}).`,
    'log-not-text': (files) =>
      `Hoppet over: ${count(files.total, 'fil', 'filer')} med en pakking eller et tegnsett som ikke kan leses (${fileList(files)}).`,
    'not-a-log': (files) =>
      files.total === 1
        ? `Hoppet over: ${fileList(files)} er ikke en tilgangslogg, men et bilde, en PDF, et regneark eller lignende.`
        : `Hoppet over: ${fileList(files)} er ikke tilgangslogger, men bilder, PDF-er, regneark eller lignende.`,
    'log-damaged': (files) =>
      `Hoppet over: ${count(files.total, 'fil', 'filer')} som er for skadet til å pakkes ut, eller låst med passord (${fileList(files)}).`,
    'log-copy': (files) =>
      files.total === 1
        ? `${fileList(files)} gjentar en annen fil, så forespørslene er telt én gang.`
        : `${fileList(files)} gjentar andre filer, så forespørslene er telt én gang.`,
  },
  cutShort: (files) => `${fileList(files)} er avkuttet eller skadet, så bare linjene før skaden er lest.`,
  repeats: (log, earlier) =>
    `${fileName(log)} begynner med de samme linjene som ${fileName(earlier)}. De linjene er telt én gang.`,
  moreRepeats: (files) => `Gjentatte linjer i ${fileList(files)} er også telt én gang.`,
  withoutUserAgents: (log) => `Ingen forespørsel i ${visible(log)} har User-Agent, så ingen roboter kan finnes der.`,
  severalHosts: (hosts) =>
    `Loggene dekker flere verter, som ${joined(hosts.map(quote))}, og alle telles som ett nettsted.`,
  unreadable: (lines, log, line, text) =>
    `${count(lines, 'linje', 'linjer')} kunne ikke leses. Den første er linje ${line} i ${visible(log)}, her med dataene skjult: ${quote(text)}`,
  identities: { claimed: 'påstått', verified: 'bekreftet', unverified: 'ubekreftet', impostor: 'falsk' },
  doubts: {
    proxy: 'Loggen har adressen til en proxy, ikke avsenderens. La serveren logge den videresendte adressen.',
    'likely-proxy': 'Ingen robot fra noen leverandør besto, så loggen har trolig adressene til en proxy.',
    'lookup-failed': 'Et oppslag mislyktes.',
    'lookup-limit': 'Det var for mange ulike adresser å slå opp.',
    'no-method': 'Det finnes ingen fullstendig adresseliste og ingen omvendt DNS å sjekke mot.',
    'no-address': 'Loggen har ingen IP-adresse, eller en der slutten er nullet ut av personvernhensyn.',
    'user-machine': 'Disse kommer fra et verktøy som henter fra brukerens egen maskin, så de kan ikke bekreftes.',
  },
  disallowed: (requests, served) => `${requestsText(requests)}, og ${amount(served)} av dem fikk innholdet`,
  brokenRule: (requests, line, pattern, example, assumed) =>
    `${amount(requests)} i strid med linje ${line}, Disallow: ${pattern} (${assumed ? 'antatt å gjelde; ' : ''}for eksempel ${example})`,
  moreRules: (rules) => `og ${count(rules, 'regel', 'regler')} til`,
  refused: (requests, statuses, isJudged) =>
    `${isJudged ? count(requests, 'tillatt forespørsel', 'tillatte forespørsler') : requestsText(requests)}: ${statuses}`,
  lowerBounds: 'For mange ulike stier til å telle hver enkelt: Dette er minstetall.',
  noFrequentPath: 'For mange ulike stier til å telle hver enkelt, og ingen skiller seg ut.',
  robotsNotAsked: 'ikke etterspurt',
  robotsAnswered: (statuses, last, status) => `${statuses}; sist ${last}, med ${status}`,
  robotsMissing: 'En robot tolker det svaret som at det ikke finnes regler.',
  robotsUnreachable: 'En robot tolker det svaret som at hele nettstedet er stengt.',
  unknownBots: 'Hyppige roboter som ikke står i registeret',
  overview: 'Roboter',
  details: 'Dette gjorde hver robot',
  detailsHint: 'Statuser, brutte regler og mest hentede stier',
  balance: 'Hva KI tar og gir tilbake',
  balanceMeaning:
    'Sidene er de som operatørens KI-roboter fikk, ikke søkemotoren. Besøkene er minstetall: Mange setter ikke spor i en logg, og Googles KI-svar ser ut som vanlig søk.',
  failing: (crawler, failed, requests, statuses) =>
    `${visible(crawler)} fikk serverfeil (${statuses.join(', ')}) på ${amount(failed)} av ${requestsText(requests)}.`,
  alsoFailing: (crawlers) => `Serveren sviktet ofte også for ${names(crawlers)}.`,
  failingCost: 'En robot som møter slike feil, kommer sjeldnere, og sider som stadig feiler, faller ut av søk.',
  robotsFailing: (crawlers) =>
    `Den siste forespørselen etter robots.txt fra ${names(crawlers)} fikk serverfeil. En robot tolker det som at hele nettstedet er stengt, og kan slutte å hente sider til filen svarer igjen.`,
  traps: trapWords,
  reading: {
    title: 'Hvilke sider KI leser',
    meaning:
      'For hver del av listen din: hvor mange av sidene som ble hentet av søkemotorer, av KI-søk og av en assistent fordi en bruker spurte. Besøkene er de som kom fra KI-svar.',
    total: 'Alle deler',
    moreSections: (sections) =>
      `Tabellen utelater ${count(sections, 'mindre del', 'mindre deler')}. CSV-filen har alle.`,
    allRead: 'KI-søk hentet alle sidene på listen.',
    unread: (pages, listed) =>
      `I disse loggene ble ${amount(pages)} av ${count(listed, 'side', 'sider')} på listen aldri hentet av KI-søk.`,
    showUnread: 'Vis sidene som KI-søk aldri hentet',
    firstUnread: (pages) => `Dette er de første ${amount(pages)}. CSV-filen har alle.`,
  },
  noAnswer: 'ikke noe svar',
  noVisit: 'ingen besøk',
  referralsFrom: (source, visits) => `${count(visits, 'besøk', 'besøk')} fra ${source}`,
  figures: 'Vis tallene',
  chart: 'Forespørsler etter dag og formål',
  chartCut: (days) => `Diagrammet viser bare ${count(days, 'dag', 'dager')} fra slutten av loggene.`,
  labels: {
    crawler: 'Robot',
    identity: 'Identitet',
    purpose: 'Formål',
    requests: 'Forespørsler',
    bytes: 'Byte',
    disallowed: 'Forbudt',
    refused: 'Avvist',
    unverified: 'Ubekreftet',
    seen: 'Sett',
    statuses: 'Statuser',
    topPaths: 'Mest hentet',
    name: 'Navn',
    header: 'User-Agent',
    day: 'Dag (UTC)',
    operator: 'Operatør',
    pages: 'Sider hentet',
    visits: 'Besøk sendt',
    pagesPerVisit: 'Sider per besøk',
    landing: 'Landet på',
    failed: 'Serverfeil',
    section: 'Del',
    listed: 'På listen',
    bySearch: 'Søke\u00admotorer',
    byAiSearch: 'KI-søk',
    byAiUser: 'En bruker spurte',
    sectionVisits: 'Besøk',
  },
};
