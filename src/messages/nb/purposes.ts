import type { PurposeWords } from '../en/purposes.ts';

export const purposeWords: PurposeWords = {
  search: { name: 'Søkemotorer', costOfBlocking: 'Sidene dine forsvinner fra søkemotoren og KI-svarene dens.' },
  'ai-search': { name: 'KI-søk', costOfBlocking: 'KI-svar slutter å sitere og lenke til sidene dine.' },
  'ai-user': {
    name: 'KI som henter for en bruker',
    costOfBlocking: 'En assistent kan ikke åpne siden din når noen ber om det. Noen henter den likevel.',
  },
  'ai-training': {
    name: 'KI-trening',
    costOfBlocking: 'Søk påvirkes ikke. Bare Google-Extended koster også siteringer, i Gemini.',
  },
  archive: { name: 'Arkiver', costOfBlocking: 'Sidene dine kommer ikke med i offentlige nettarkiver.' },
  ads: {
    name: 'Annonser',
    costOfBlocking: 'Annonser som leder til sidene dine eller vises på dem, kan slutte å virke.',
  },
  preview: { name: 'Forhåndsvisning av lenker', costOfBlocking: 'Delte lenker mister bilde og sammendrag.' },
  seo: { name: 'SEO-verktøy', costOfBlocking: 'Verktøyene ser mindre av nettstedet. Søk påvirkes ikke.' },
  other: {
    name: 'Annet',
    costOfBlocking: 'Andre verktøy kan ikke lese sidene dine. Noen kan du selv ha bestilt, som søk på nettstedet.',
  },
};
