import type { LogErrorArgs } from '../en/log-errors.ts';
import { visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { didYouMean, joined, quote } from './words.ts';

export const logErrors: Sentences<LogErrorArgs> = {
  'log-empty': ({ logs }) =>
    `Der er ingen forespørgsler i ${logs.length === 1 ? visible(joined(logs)) : 'nogen af logfilerne'}.`,
  'log-unknown-format': ({ log, sample }) =>
    `Formatet af ${visible(log)} er ukendt. Med data skjult begynder filen med ${quote(sample)}. Hvis det er en adgangslog, kan du beskrive den: som tekst med --log-format '$remote_addr [$time_local] "$request" $status "$http_user_agent"', eller som JSON med --field ua=request.headers.ua, og tilsvarende for time, path og status.`,
  'log-not-text': ({ log, format }) =>
    `Formatet af ${visible(log)} er ${format}, som ikke kan læses. Brug ren UTF-8-tekst, gzip eller ZIP.`,
  'not-a-log': ({ log }) =>
    `${visible(log)} er ikke en adgangslog. Vælg de tekstfiler, hvor serveren eller CDN'et noterer hver forespørgsel. De hedder ofte access.log og kan ende på .gz.`,
  'log-no-user-agent': ({ log }) =>
    `${visible(log)} har intet User-Agent-felt, så robotter kan ikke skelnes fra besøgende. Lad serveren logge det felt: nginx og Apache gør det i formatet »combined«, mens Traefik, HAProxy og de fleste CDN'er skal have besked. Har JSON-loggen sit eget navn til det, så angiv, hvor det står, som i --field ua=request.headers.ua.`,
  'log-broken-gzip': ({ log, detail }) =>
    `${visible(log)} kan ikke pakkes ud: Filen er afkortet eller beskadiget (${detail}).`,
  'log-broken-zip': ({ log, detail }) =>
    `${visible(log)} kan ikke pakkes ud: Filen er afkortet, beskadiget eller låst med en adgangskode (${visible(detail)}).`,
  'log-zip-too-large': ({ log, limitInMiB }) =>
    `ZIP-arkivet i ${visible(log)} er over ${limitInMiB} MiB, som er grænsen, når det kommer som en strøm. Angiv det som en fil.`,
  'log-format-incomplete': ({ variable }) =>
    `Logformatet mangler ${variable}, som rapporten skal bruge. Skriv det, som log_format i nginx gør, og sæt det i enkelte anførselstegn i en shell.`,
  'log-unknown-field': ({ name, fields }) => `Intet felt hedder ${quote(name)}. Felterne er ${joined(fields)}.`,
  'log-field-not-found': ({ place }) => `Ingen JSON-post i logfilerne har ${quote(place)}. Tjek, hvor feltet står.`,
  'log-no-such-host': ({ host, hosts }) =>
    `Ingen forespørgsler i logfilerne gælder ${quote(host)}. De gælder værter som ${joined(hosts.map(quote))}. Angiv webstedets egen vært.`,
  'log-list-too-long': ({ most }) =>
    `Listen har over ${most.toLocaleString('da')} sider, som er grænsen. Angiv sitemaps for en del af websitet.`,
  'log-bad-since': ({ value }) =>
    `${quote(value)} er ikke en dato som 2026-12-24 eller et tidspunkt som 2026-12-24T18:00+01:00.`,
  'ranges-unreadable': ({ source, detail }) =>
    `Adresseområderne i ${visible(source)} kan ikke læses: ${visible(detail)}.`,
  'ranges-unknown-crawler': ({ name, suggestion }) =>
    `Der er angivet adresseområder for ${quote(name)}, som ikke er en kendt robot eller operatør.${didYouMean(suggestion)}`,
  'proxy-unreadable': ({ value }) => `Proxyen ${quote(value)} er ikke en adresse eller et område som 198.51.100.0/24.`,
};
