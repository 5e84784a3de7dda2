import type { ImportErrorArgs, ImportObstacle } from '../en/policy-import.ts';
import type { Sentences } from '../wording.ts';
import { names, quote } from './words.ts';

const OBSTACLES: Record<ImportObstacle, string> = {
  name: 'Et oppsett kan ikke ha et slikt navn. Skriv robotens enkle navn, eller fjern det.',
  rule: 'Et oppsett kan ikke ha den regelen. Rett den, eller fjern den.',
  readings: 'Roboter leser denne filen på ulike måter. Rett feilene i den først.',
};

export const importErrors: Sentences<ImportErrorArgs> = {
  'import-differs': ({ cause, agents, path, line }) => {
    const what = path === null ? 'ventetiden eller signalene' : `tilgangen til ${quote(path)}`;
    const where = line === null ? '' : ` Linje ${line} avgjør det.`;
    return `Ingen oppsett sier det samme som denne filen: Det ville endret ${what} for ${names(agents)}.${where} ${OBSTACLES[cause]}`;
  },
  'import-not-proved': () =>
    'Reglene er for innviklede til å bevise at et oppsett sier det samme, så det ble ikke laget noe.',
  'import-too-large': () =>
    'Filen er over 500 KiB, og et oppsett ville mistet det som står etter det. Kort den ned først.',
};
