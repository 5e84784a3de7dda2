import type { LogWords, SomeFiles } from '../en/logs.ts';
import { shorten, visible } from '../quote.ts';
import { trapWords } from './log-traps.ts';
import { count, joined, names, quote } from './words.ts';

const amount = (value: number): string => value.toLocaleString('da');
const requestsText = (requests: number): string => count(requests, 'forespørgsel', 'forespørgsler');
const fileName = (name: string): string => visible(shorten(name, 200));

function fileList({ first, total }: SomeFiles): string {
  const shown = first.map(fileName);
  return joined(total > shown.length ? [...shown, `${amount(total - shown.length)} andre`] : shown);
}

export const logWords: LogWords = {
  locale: 'da',
  title: 'Robotter i adgangsloggen',
  scope: (requests, logs, period) =>
    `${requestsText(requests)} i ${logs.length > 3 ? count(logs.length, 'logfil', 'logfiler') : joined(logs.map(visible))}, ${period} UTC.`,
  period: (first, last) => `${first} til ${last}`,
  nothingInScope: 'Der er ingen forespørgsler tilbage at rapportere om.',
  totals: (requests, disallowed, refused) =>
    `${requestsText(requests)} kom i en kendt robots navn: ${amount(disallowed)} gjaldt forbudte stier, og ${amount(refused)} var tilladt, men blev afvist af serveren.`,
  totalsWithoutRules: (requests, refused) =>
    `${requestsText(requests)} kom i en kendt robots navn, og serveren afviste ${amount(refused)}.`,
  impostors: (requests) => `Falske robotter sendte yderligere ${requestsText(requests)}.`,
  noCrawlers: 'Ingen kendt robot sendte en forespørgsel.',
  referred: (visits) => `AI-svar gav mindst ${count(visits, 'besøg', 'besøg')}.`,
  judged: (source) =>
    `Hver forespørgsel vurderes efter den nuværende fil (${visible(source)}), uanset hvad den sagde dengang.`,
  notJudged: 'Der er ikke angivet nogen robots.txt, så dette viser, hvem der kom, og ikke hvem der brød en regel.',
  noRules: 'Filen har ingen regler, så ingen forespørgsel regnes som forbudt.',
  mayIgnore: 'Leverandøren siger, at den kan se bort fra robots.txt.',
  claimed: 'Robotternes navne er ikke bekræftet: Enhver kan udgive sig for en robot.',
  impostorMeaning:
    'En falsk robot har en adresse, som leverandøren ikke bruger i dag. I en gammel log kan det være en, som leverandøren har opgivet.',
  failedSource: (source, detail) => `Adresseområderne i ${visible(source)} kunne ikke læses: ${visible(detail)}.`,
  beforeSince: (requests, since) => `Udeladt: ${requestsText(requests)} fra før ${since} UTC.`,
  otherHosts: (requests, host) => `Udeladt: ${requestsText(requests)} til andre værter end ${visible(host)}.`,
  auditProbes: (requests) =>
    `Udeladt: ${requestsText(requests)} fra robotsproofs egne tjek, som låner robotternes navne.`,
  otherLines: (lines, log) =>
    `Udeladt: ${count(lines, 'linje', 'linjer')} uden nogen forespørgsel, såsom overskrifter og serverens egne beskeder. De fleste står i ${visible(log)}.`,
  skipped: {
    'log-unknown-format': (files) =>
      `Sprunget over: ${count(files.total, 'fil', 'filer')} uden kendt logformat (${fileList(files)}).`,
    'log-no-user-agent': (files) =>
      `Sprunget over: ${count(files.total, 'logfil', 'logfiler')} uden User-Agent-felt (${fileList(files)}).`,
    'log-not-text': (files) =>
      `Sprunget over: ${count(files.total, 'fil', 'filer')} med en pakning eller et tegnsæt, der ikke kan læses (${fileList(files)}).`,
    'not-a-log': (files) =>
      files.total === 1
        ? `Sprunget over: ${fileList(files)} er ikke en adgangslog, men et billede, en PDF, et regneark eller lignende.`
        : `Sprunget over: ${fileList(files)} er ikke adgangslogfiler, men billeder, PDF’er, regneark eller lignende.`,
    'log-damaged': (files) =>
      `Sprunget over: ${count(files.total, 'fil', 'filer')}, der ikke kan pakkes ud på grund af en skade eller en adgangskode (${fileList(files)}).`,
    'log-copy': (files) =>
      files.total === 1
        ? `${fileList(files)} gentager en anden fil, så forespørgslerne er talt én gang.`
        : `${fileList(files)} gentager andre filer, så forespørgslerne er talt én gang.`,
  },
  cutShort: (files) =>
    `${fileList(files)} er ${files.total === 1 ? 'afkortet eller beskadiget' : 'afkortede eller beskadigede'}, så kun linjerne før skaden er læst.`,
  repeats: (log, earlier) =>
    `${fileName(log)} begynder med de samme linjer som ${fileName(earlier)}. De linjer er talt én gang.`,
  moreRepeats: (files) => `Gentagne linjer i ${fileList(files)} er også talt én gang.`,
  withoutUserAgents: (log) =>
    `Ingen forespørgsel i ${visible(log)} har User-Agent, så der kan ikke findes robotter dér.`,
  severalHosts: (hosts) =>
    `Logfilerne dækker flere værter, såsom ${joined(hosts.map(quote))}, og alle tælles som ét websted.`,
  unreadable: (lines, log, line, text) =>
    `${count(lines, 'linje', 'linjer')} kunne ikke læses. Den første er linje ${line} i ${visible(log)}, her med data skjult: ${quote(text)}`,
  identities: { claimed: 'påstået', verified: 'bekræftet', unverified: 'ubekræftet', impostor: 'falsk' },
  doubts: {
    proxy: 'Loggen har en proxys adresse, ikke afsenderens. Lad serveren logge den videresendte adresse.',
    'likely-proxy': 'Ingen robot fra nogen leverandør bestod, så loggen har formentlig en proxys adresser.',
    'lookup-failed': 'Et opslag mislykkedes.',
    'lookup-limit': 'Der var for mange forskellige adresser at slå op.',
    'no-method': 'Der er ingen fuldstændig adresseliste og ingen omvendt DNS at tjekke mod.',
    'no-address': 'Loggen har ingen IP-adresse, eller en, hvor slutningen er nulstillet af hensyn til privatlivet.',
    'user-machine': 'Disse kommer fra et værktøj, der henter fra brugerens egen maskine, så de kan ikke bekræftes.',
  },
  disallowed: (requests, served) => `${requestsText(requests)}, og ${amount(served)} af dem fik indholdet`,
  brokenRule: (requests, line, pattern, example, assumed) =>
    `${amount(requests)} i strid med linje ${line}, Disallow: ${pattern} (${assumed ? 'antaget at gælde; ' : ''}for eksempel ${example})`,
  moreRules: (rules) => `og ${count(rules, 'regel', 'regler')} mere`,
  refused: (requests, statuses, isJudged) =>
    `${isJudged ? count(requests, 'tilladt forespørgsel', 'tilladte forespørgsler') : requestsText(requests)}: ${statuses}`,
  lowerBounds: 'For mange forskellige stier til at tælle hver enkelt: Dette er minimumstal.',
  noFrequentPath: 'For mange forskellige stier til at tælle hver enkelt, og ingen skiller sig ud.',
  robotsNotAsked: 'ikke efterspurgt',
  robotsAnswered: (statuses, last, status) => `${statuses}; senest ${last}, med ${status}`,
  robotsMissing: 'En robot tolker det svar sådan, at der ikke er nogen regler.',
  robotsUnreachable: 'En robot tolker det svar sådan, at hele webstedet er lukket.',
  unknownBots: 'Hyppige robotter, der ikke står i registret',
  overview: 'Robotter',
  details: 'Det gjorde hver robot',
  detailsHint: 'Statusser, brudte regler og mest hentede stier',
  balance: 'Hvad AI tager og giver tilbage',
  balanceMeaning:
    'Siderne er dem, som operatørens AI-robotter fik, ikke søgemaskinen. Besøgene er minimumstal: Mange sætter ikke spor i en log, og Googles AI-svar ligner almindelig søgning.',
  failing: (crawler, failed, requests, statuses) =>
    `${visible(crawler)} fik en serverfejl (${statuses.join(', ')}) på ${amount(failed)} af ${requestsText(requests)}.`,
  alsoFailing: (crawlers) => `Serveren fejlede også ofte for ${names(crawlers)}.`,
  failingCost:
    'En robot, der møder sådanne fejl, kommer sjældnere, og sider, der bliver ved med at fejle, ryger ud af søgningen.',
  robotsFailing: (crawlers) =>
    `Den seneste forespørgsel efter robots.txt fra ${names(crawlers)} fik en serverfejl. En robot tolker det sådan, at hele webstedet er lukket, og kan holde op med at hente sider, indtil filen svarer igen.`,
  traps: trapWords,
  reading: {
    title: 'Hvilke sider AI læser',
    meaning:
      'For hver del af din liste: hvor mange af siderne der blev hentet af søgemaskiner, af AI-søgning og af en assistent, fordi en bruger spurgte. Besøgene er dem, der kom fra AI-svar.',
    total: 'Alle dele',
    moreSections: (sections) =>
      `Tabellen udelader ${count(sections, 'mindre del', 'mindre dele')}. CSV-filen har dem alle.`,
    allRead: 'AI-søgning hentede alle sider på listen.',
    unread: (pages, listed) =>
      `I disse logfiler blev ${amount(pages)} af ${count(listed, 'side', 'sider')} på listen aldrig hentet af AI-søgning.`,
    showUnread: 'Vis de sider, som AI-søgning aldrig hentede',
    firstUnread: (pages) => `Dette er de første ${amount(pages)}. CSV-filen har dem alle.`,
  },
  noAnswer: 'intet svar',
  noVisit: 'ingen besøg',
  referralsFrom: (source, visits) => `${count(visits, 'besøg', 'besøg')} fra ${source}`,
  figures: 'Vis tallene',
  chart: 'Forespørgsler efter dag og formål',
  chartCut: (days) => `Diagrammet viser kun ${count(days, 'dag', 'dage')} fra slutningen af logfilerne.`,
  labels: {
    crawler: 'Robot',
    identity: 'Identitet',
    purpose: 'Formål',
    requests: 'Forespørgsler',
    bytes: 'Byte',
    disallowed: 'Forbudt',
    refused: 'Afvist',
    unverified: 'Ubekræftet',
    seen: 'Set',
    statuses: 'Statusser',
    topPaths: 'Mest hentet',
    name: 'Navn',
    header: 'User-Agent',
    day: 'Dag (UTC)',
    operator: 'Operatør',
    pages: 'Sider hentet',
    visits: 'Besøg sendt',
    pagesPerVisit: 'Sider pr. besøg',
    landing: 'Landede på',
    failed: 'Serverfejl',
    section: 'Del',
    listed: 'På listen',
    bySearch: 'Søge\u00admaskiner',
    byAiSearch: 'AI-søgning',
    byAiUser: 'En bruger spurgte',
    sectionVisits: 'Besøg',
  },
};
