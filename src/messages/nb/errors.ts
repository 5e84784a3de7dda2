import type { ErrorArgs } from '../codes/errors.ts';
import { shorten, visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { count, didYouMean, joined, names, quote } from './words.ts';

const KINDS = new Map([
  ['Array', 'en liste i [ ]'],
  ['Object', 'et objekt i { }'],
  ['string', 'tekst i anførselstegn'],
  ['number', 'et tall'],
  ['boolean', 'true eller false'],
]);

/** The validator's word for a kind of value, as a person would say it. */
function plainly(kind: string): string {
  return (
    KINDS.get(kind) ??
    visible(shorten(kind)).replaceAll(' | ', ' eller ').replace(/^>=/, 'minst ').replace(/^<=/, 'høyst ')
  );
}

export const errors: Sentences<ErrorArgs> = {
  'policy-not-json': ({ detail }) => `Oppsettet er ikke gyldig JSON i UTF-8: ${visible(shorten(detail, 200))}`,
  'policy-unknown-key': ({ key, suggestion }) =>
    `Oppsettet har en ukjent nøkkel, ${quote(key)}.${didYouMean(suggestion)}`,
  'policy-bad-value': ({ key, expected, received }) =>
    `${key === '' ? 'Oppsettet' : `${quote(key)} i oppsettet`} må være ${plainly(expected)}, ikke ${plainly(received)}.`,
  'policy-too-new': ({ version }) => `Oppsettet har formatversjon ${version}, som krever en nyere robotsproof.`,
  'policy-too-large': ({ limit }) =>
    `Oppsettet trenger mer enn de ${count(limit, 'byte', 'byte')} roboter leser av en robots.txt. Bruk færre stier eller grupper.`,
  'unknown-preset': ({ name, suggestion, known }) =>
    `Forhåndsvalget ${quote(name)} finnes ikke.${didYouMean(suggestion)} Forhåndsvalgene er ${joined(known)}.`,
  contradiction: ({ first, second }) => `${quote(first)} strider mot ${quote(second)}. Behold bare ett av dem.`,
  'cannot-edit-format': ({ format }) =>
    `Dette er ${format}, ikke en robots.txt, og kan ikke redigeres trygt. Begynn på en ny fil med ren tekst.`,
  'cannot-edit-encoding': ({ encoding }) =>
    encoding === 'utf-16'
      ? 'Filen er UTF-16 og kan ikke redigeres uten tap. Lagre den som UTF-8 først.'
      : 'Filen har byte som ikke er gyldig UTF-8, og en endring ville ødelagt dem. Lagre den som UTF-8 først.',
  'cannot-edit-too-large': () =>
    'Filen er over grensen på 500 KiB, så enhver endring ville påvirket hvilke regler robotene ser. Kort den ned først.',
  'edit-too-large': () => 'Endringen ville gjort filen større enn 500 KiB, der robotene slutter å lese.',
  'nothing-to-copy': () =>
    'Hele nettstedet er stengt både under * og for Googlebot, så det finnes ingen regler å gi KI-søk. Åpne for en av dem først.',
  'cdn-block-prevails': ({ agents }) =>
    `Cloudflares administrerte blokk avgjør dette for ${names(agents)}, og ingen trygg endring i din del overstyrer den. Endre robots.txt-innstillingen hos Cloudflare.`,
  'edit-not-proved': () => 'Reglene er for innviklede til å bevise at endringen er trygg, så den ble ikke gjort.',
  'edit-has-side-effect': ({ agents, path }) =>
    `Endringen ville også påvirket ${path === null ? 'ventetiden eller signalene' : `tilgangen til ${quote(path)}`} for ${names(agents)}, så den ble ikke gjort. Rett feilene i filen først.`,
  'edit-falls-short': ({ agents }) =>
    `Endringen ville ikke virket for ${names(agents)}, så den ble ikke gjort. Rett feilene i filen først.`,
  'no-rules-to-read': ({ format }) =>
    `Filen er ${format}, og robotene finner ingen regler i den. Den må være ren tekst i UTF-8.`,
  'export-not-proved': () =>
    'Reglene er for innviklede til å bevise hvem som er stengt ute, så ingen serverregler ble skrevet.',
  'no-such-offer': ({ id }) => `Rettelsen ${quote(id)} er ikke tilgjengelig for denne filen.`,
  'not-a-site': ({ text }) =>
    `${quote(text)} er ikke adressen til et nettsted. Skriv den som example.com, eller fullt ut som https://example.com.`,
  'private-site': ({ site }) => `${quote(site)} er en privat adresse, og her kontrolleres bare offentlige nettsteder.`,
  'bad-header': ({ name }) =>
    name === null
      ? 'En header må ha navn, kolon og verdi, som i «Authorization: Bearer abc».'
      : `Verdien til headeren ${quote(name)} har et tegn som HTTP ikke kan overføre.`,
  'bad-page': ({ text }) =>
    `${quote(text)} er verken en sti som begynner med /, eller en URL på nettstedet som kontrolleres.`,
  'bad-agent': ({ text }) => `${quote(text)} er verken et robotnavn eller en User-Agent-header.`,
  'audit-too-wide': ({ what, limit }) =>
    `Én kontroll kan ha høyst ${limit} ${{ pages: 'sider', agents: 'roboter', origins: 'andre domener' }[what]}.`,
  'site-list-unreadable': ({ line, text }) =>
    `Linje ${line} i listen, ${quote(text)}, har ingen nettstedsadresse. Skriv den som example.com, eller begynn linjen med #.`,
  'site-list-empty': () => 'Det er ingen nettsteder i listen.',
  'not-a-baseline': () => 'Referanserapporten er ikke en hel kontrollrapport i JSON eller JSON Lines.',
  'baseline-too-new': ({ version }) =>
    `Referanserapporten har formatversjon ${version}, som krever en nyere robotsproof.`,
  'not-a-sitemap': () =>
    'Dette er ikke et nettstedskart: verken sitemap-XML i UTF-8, en feed eller en liste med hele URL-er.',
  'sitemap-cut-short': () => 'Nettstedskartet er skadet eller stopper før slutten.',
  'sitemap-too-large': ({ limitInMiB }) => `Nettstedskartet er over grensen på ${limitInMiB} MiB når det er pakket ut.`,
  'unknown-repair': ({ code, suggestion }) => `Ingen funn har koden ${quote(code)}.${didYouMean(suggestion)}`,
};
