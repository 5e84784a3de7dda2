import type { LogErrorArgs } from '../en/log-errors.ts';
import { visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { didYouMean, joined, quote } from './words.ts';

export const logErrors: Sentences<LogErrorArgs> = {
  'log-empty': ({ logs }) =>
    `Det er ingen forespørsler i ${logs.length === 1 ? visible(joined(logs)) : 'noen av loggene'}.`,
  'log-unknown-format': ({ log, sample }) =>
    `Formatet til ${visible(log)} er ukjent. Med dataene skjult begynner filen med ${quote(sample)}. Er det en tilgangslogg, kan du beskrive den: som tekst med --log-format '$remote_addr [$time_local] "$request" $status "$http_user_agent"', eller som JSON med --field ua=request.headers.ua, og tilsvarende for time, path og status.`,
  'log-not-text': ({ log, format }) =>
    `Formatet til ${visible(log)} er ${format}, som ikke kan leses. Bruk ren UTF-8-tekst, gzip eller ZIP.`,
  'not-a-log': ({ log }) =>
    `${visible(log)} er ikke en tilgangslogg. Velg tekstfilene der serveren eller CDN-en fører opp hver forespørsel. De heter ofte access.log, og kan ende på .gz.`,
  'log-no-user-agent': ({ log }) =>
    `${visible(log)} har ikke noe User-Agent-felt, så roboter kan ikke skilles fra besøkende. La serveren logge dette feltet: nginx og Apache gjør det i formatet «combined», mens Traefik, HAProxy og de fleste CDN-er må få beskjed. Har JSON-loggen et eget navn på det, oppgir du hvor det står, som i --field ua=request.headers.ua.`,
  'log-broken-gzip': ({ log, detail }) =>
    `${visible(log)} kan ikke pakkes ut: Filen er avkortet eller skadet (${detail}).`,
  'log-broken-zip': ({ log, detail }) =>
    `${visible(log)} kan ikke pakkes ut: Filen er avkortet, skadet eller låst med passord (${visible(detail)}).`,
  'log-zip-too-large': ({ log, limitInMiB }) =>
    `ZIP-arkivet i ${visible(log)} er over ${limitInMiB} MiB, som er grensen når det kommer som en strøm. Oppgi det som en fil.`,
  'log-format-incomplete': ({ variable }) =>
    `Loggformatet mangler ${variable}, som rapporten trenger. Skriv det slik log_format i nginx gjør, og sett det i enkle anførselstegn i et skall.`,
  'log-unknown-field': ({ name, fields }) => `Ingen felt heter ${quote(name)}. Feltene er ${joined(fields)}.`,
  'log-field-not-found': ({ place }) => `Ingen JSON-oppføring i loggene har ${quote(place)}. Sjekk hvor feltet står.`,
  'log-no-such-host': ({ host, hosts }) =>
    `Ingen forespørsler i loggene gjelder ${quote(host)}. De gjelder verter som ${joined(hosts.map(quote))}. Oppgi nettstedets egen vert.`,
  'log-list-too-long': ({ most }) =>
    `Listen har over ${most.toLocaleString('nb')} sider, som er grensen. Oppgi nettstedskartene for en del av nettstedet.`,
  'log-bad-since': ({ value }) =>
    `${quote(value)} er ikke en dato som 2026-12-24 eller et tidspunkt som 2026-12-24T18:00+01:00.`,
  'ranges-unreadable': ({ source, detail }) =>
    `Adresseområdene i ${visible(source)} kan ikke leses: ${visible(detail)}.`,
  'ranges-unknown-crawler': ({ name, suggestion }) =>
    `Det er oppgitt adresseområder for ${quote(name)}, som ikke er en kjent robot eller operatør.${didYouMean(suggestion)}`,
  'proxy-unreadable': ({ value }) => `Proxyen ${quote(value)} er ikke en adresse eller et område som 198.51.100.0/24.`,
};
