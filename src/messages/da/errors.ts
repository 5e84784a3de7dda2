import type { ErrorArgs } from '../codes/errors.ts';
import { shorten, visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { count, didYouMean, joined, names, quote } from './words.ts';

const KINDS = new Map([
  ['Array', 'en liste i [ ]'],
  ['Object', 'et objekt i { }'],
  ['string', 'tekst i anførselstegn'],
  ['number', 'et tal'],
  ['boolean', 'true eller false'],
]);

/** The validator's word for a kind of value, as a person would say it. */
function plainly(kind: string): string {
  return (
    KINDS.get(kind) ??
    visible(shorten(kind)).replaceAll(' | ', ' eller ').replace(/^>=/, 'mindst ').replace(/^<=/, 'højst ')
  );
}

export const errors: Sentences<ErrorArgs> = {
  'policy-not-json': ({ detail }) => `Opsætningen er ikke gyldig JSON i UTF-8: ${visible(shorten(detail, 200))}`,
  'policy-unknown-key': ({ key, suggestion }) =>
    `Opsætningen har en ukendt nøgle, ${quote(key)}.${didYouMean(suggestion)}`,
  'policy-bad-value': ({ key, expected, received }) =>
    `${key === '' ? 'Opsætningen' : `${quote(key)} i opsætningen`} skal være ${plainly(expected)}, ikke ${plainly(received)}.`,
  'policy-too-new': ({ version }) => `Opsætningen har formatversion ${version}, som kræver en nyere robotsproof.`,
  'policy-too-large': ({ limit }) =>
    `Opsætningen kræver mere end de ${count(limit, 'byte', 'byte')}, som robotter læser af en robots.txt. Brug færre stier eller grupper.`,
  'unknown-preset': ({ name, suggestion, known }) =>
    `Forudindstillingen ${quote(name)} findes ikke.${didYouMean(suggestion)} Forudindstillingerne er ${joined(known)}.`,
  contradiction: ({ first, second }) => `${quote(first)} strider mod ${quote(second)}. Behold kun den ene.`,
  'cannot-edit-format': ({ format }) =>
    `Dette er ${format}, ikke en robots.txt, og kan ikke redigeres sikkert. Begynd på en ny fil med ren tekst.`,
  'cannot-edit-encoding': ({ encoding }) =>
    encoding === 'utf-16'
      ? 'Filen er UTF-16 og kan ikke redigeres uden tab. Gem den som UTF-8 først.'
      : 'Filen har byte, der ikke er gyldig UTF-8, og en ændring ville ødelægge dem. Gem den som UTF-8 først.',
  'cannot-edit-too-large': () =>
    'Filen er over grænsen på 500 KiB, så enhver ændring ville påvirke, hvilke regler robotterne ser. Gør den kortere først.',
  'edit-too-large': () => 'Ændringen ville gøre filen større end 500 KiB, hvor robotterne holder op med at læse.',
  'nothing-to-copy': () =>
    'Hele websitet er lukket både under * og for Googlebot, så der er ingen regler at give AI-søgning. Åbn for en af dem først.',
  'cdn-block-prevails': ({ agents }) =>
    `Cloudflares administrerede blok afgør dette for ${names(agents)}, og ingen sikker ændring i din del kan tilsidesætte den. Skift robots.txt-indstillingen hos Cloudflare.`,
  'edit-not-proved': () =>
    'Reglerne er for indviklede til at bevise, at ændringen er sikker, så den blev ikke foretaget.',
  'edit-has-side-effect': ({ agents, path }) =>
    `Ændringen ville også påvirke ${path === null ? 'ventetiden eller signalerne' : `adgangen til ${quote(path)}`} for ${names(agents)}, så den blev ikke foretaget. Ret fejlene i filen først.`,
  'edit-falls-short': ({ agents }) =>
    `Ændringen ville ikke virke for ${names(agents)}, så den blev ikke foretaget. Ret fejlene i filen først.`,
  'no-rules-to-read': ({ format }) =>
    `Filen er ${format}, og robotterne finder ingen regler i den. Den skal være ren tekst i UTF-8.`,
  'export-not-proved': () =>
    'Reglerne er for indviklede til at bevise, hvem der er lukket ude, så der blev ikke skrevet serverregler.',
  'no-such-offer': ({ id }) => `Rettelsen ${quote(id)} er ikke tilgængelig for denne fil.`,
  'not-a-site': ({ text }) =>
    `${quote(text)} er ikke adressen på et website. Skriv den som example.com eller helt ud som https://example.com.`,
  'private-site': ({ site }) => `${quote(site)} er en privat adresse, og her tjekkes kun offentlige websites.`,
  'bad-header': ({ name }) =>
    name === null
      ? 'En header skal have navn, kolon og værdi, som i »Authorization: Bearer abc«.'
      : `Værdien af headeren ${quote(name)} har et tegn, som HTTP ikke kan overføre.`,
  'bad-page': ({ text }) =>
    `${quote(text)} er hverken en sti, der begynder med /, eller en URL på det website, der tjekkes.`,
  'bad-agent': ({ text }) => `${quote(text)} er hverken et robotnavn eller en User-Agent-header.`,
  'audit-too-wide': ({ what, limit }) =>
    `Ét tjek kan højst have ${limit} ${{ pages: 'sider', agents: 'robotter', origins: 'andre domæner' }[what]}.`,
  'site-list-unreadable': ({ line, text }) =>
    `Linje ${line} på listen, ${quote(text)}, har ingen webadresse. Skriv den som example.com, eller begynd linjen med #.`,
  'site-list-empty': () => 'Der er ingen websites på listen.',
  'not-a-baseline': () => 'Referencerapporten er ikke en hel rapport i JSON eller JSON Lines.',
  'baseline-too-new': ({ version }) =>
    `Referencerapporten har formatversion ${version}, som kræver en nyere robotsproof.`,
  'not-a-sitemap': () =>
    'Dette er ikke et sitemap: hverken sitemap-XML i UTF-8, et feed eller en liste med hele URL’er.',
  'sitemap-cut-short': () => 'Sitemappet er beskadiget eller stopper før slutningen.',
  'sitemap-too-large': ({ limitInMiB }) => `Sitemappet er over grænsen på ${limitInMiB} MiB, når det er pakket ud.`,
  'unknown-repair': ({ code, suggestion }) => `Intet fund har koden ${quote(code)}.${didYouMean(suggestion)}`,
};
