import type { ImportErrorArgs, ImportObstacle } from '../en/policy-import.ts';
import type { Sentences } from '../wording.ts';
import { names, quote } from './words.ts';

const OBSTACLES: Record<ImportObstacle, string> = {
  name: 'En opsætning kan ikke have et sådant navn. Skriv robottens enkle navn, eller fjern det.',
  rule: 'En opsætning kan ikke have den regel. Ret den, eller fjern den.',
  readings: 'Robotter læser denne fil på forskellige måder. Ret fejlene i den først.',
};

export const importErrors: Sentences<ImportErrorArgs> = {
  'import-differs': ({ cause, agents, path, line }) => {
    const what = path === null ? 'ventetiden eller signalerne' : `adgangen til ${quote(path)}`;
    const where = line === null ? '' : ` Linje ${line} afgør det.`;
    return `Ingen opsætning siger det samme som denne fil: Den ville ændre ${what} for ${names(agents)}.${where} ${OBSTACLES[cause]}`;
  },
  'import-not-proved': () =>
    'Reglerne er for indviklede til at bevise, at en opsætning siger det samme, så der blev ikke lavet nogen.',
  'import-too-large': () =>
    'Filen er over 500 KiB, og en opsætning ville miste det, der står derefter. Forkort den først.',
};
