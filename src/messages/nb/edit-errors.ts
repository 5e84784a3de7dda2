import type { EditErrorArgs } from '../en/edit-errors.ts';
import type { Sentences } from '../wording.ts';
import { didYouMean, quote } from './words.ts';

export const editErrors: Sentences<EditErrorArgs> = {
  'cannot-edit-format': ({ format }) =>
    `Dette er ${format}, ikke en robots.txt, og kan ikke redigeres trygt. Begynn på en ny fil med ren tekst.`,
  'cannot-edit-encoding': ({ encoding }) =>
    encoding === 'utf-16'
      ? 'Filen er UTF-16 og kan ikke redigeres uten tap. Lagre den som UTF-8 først.'
      : 'Filen har byte som ikke er gyldig UTF-8, og en endring ville ødelagt dem. Lagre den som UTF-8 først.',
  'cannot-edit-too-large': () =>
    'Filen er over grensen på 500 KiB, så enhver endring ville påvirket hvilke regler robotene ser. Kort den ned først.',
  'edit-too-large': () => 'Endringen ville gjort filen større enn 500 KiB, der robotene slutter å lese.',
  'edit-not-proved': () => 'Reglene er for innviklede til å bevise at endringen er trygg, så den ble ikke gjort.',
  'no-rules-to-read': ({ format }) =>
    `Filen er ${format}, og robotene finner ingen regler i den. Den må være ren tekst i UTF-8.`,
  'not-a-robots-file': () =>
    'Dette er ikke en robots.txt: linjene er ikke User-agent, Allow, Disallow eller lignende. Kontroller at det er riktig fil.',
  'no-such-offer': ({ id }) => `Rettelsen ${quote(id)} er ikke tilgjengelig for denne filen.`,
  'unknown-repair': ({ code, suggestion }) => `Ingen funn har koden ${quote(code)}.${didYouMean(suggestion)}`,
};
