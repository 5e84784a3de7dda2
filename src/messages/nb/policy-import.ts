import type { ImportErrorArgs } from '../en/policy-import.ts';
import type { Sentences } from '../wording.ts';
import { names, quote } from './words.ts';

export const importErrors: Sentences<ImportErrorArgs> = {
  'import-differs': ({ agents, path, line }) => {
    const what = path === null ? 'ventetiden eller signalene' : `tilgangen til ${quote(path)}`;
    const where = line === null ? '' : ` Linje ${line} avgjør det.`;
    return `Ingen oppsett sier det samme som denne filen: Det ville endret ${what} for ${names(agents)}.${where} Rett feilene i filen først.`;
  },
  'import-not-proved': () =>
    'Reglene er for innviklede til å bevise at et oppsett sier det samme, så det ble ikke laget noe.',
  'import-too-large': () =>
    'Filen er over 500 KiB, og et oppsett ville mistet det som står etter det. Kort den ned først.',
};
