import type { ImportErrorArgs } from '../en/policy-import.ts';
import type { Sentences } from '../wording.ts';
import { names, quote } from './words.ts';

export const importErrors: Sentences<ImportErrorArgs> = {
  'import-differs': ({ agents, path, line }) => {
    const what = path === null ? 'ventetiden eller signalerne' : `adgangen til ${quote(path)}`;
    const where = line === null ? '' : ` Linje ${line} afgør det.`;
    return `Ingen opsætning siger det samme som denne fil: Den ville ændre ${what} for ${names(agents)}.${where} Ret fejlene i filen først.`;
  },
  'import-not-proved': () =>
    'Reglerne er for indviklede til at bevise, at en opsætning siger det samme, så der blev ikke lavet nogen.',
  'import-too-large': () =>
    'Filen er over 500 KiB, og en opsætning ville miste det, der står derefter. Forkort den først.',
};
