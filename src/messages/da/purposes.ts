import type { PurposeWords } from '../en/purposes.ts';

export const purposeWords: PurposeWords = {
  search: { name: 'Søgemaskiner', costOfBlocking: 'Dine sider forsvinder fra søgemaskinen og dens AI-svar.' },
  'ai-search': { name: 'AI-søgning', costOfBlocking: 'AI-svar holder op med at citere og linke til dine sider.' },
  'ai-user': {
    name: 'AI, der henter for en bruger',
    costOfBlocking: 'En assistent kan ikke åbne din side, når nogen beder om det. Nogle henter den alligevel.',
  },
  'ai-training': {
    name: 'AI-træning',
    costOfBlocking: 'Søgning påvirkes ikke. Kun Google-Extended koster også kildehenvisninger, i Gemini.',
  },
  archive: { name: 'Arkiver', costOfBlocking: 'Dine sider kommer ikke med i offentlige webarkiver.' },
  ads: {
    name: 'Annoncer',
    costOfBlocking: 'Annoncer, der fører til dine sider eller vises på dem, kan holde op med at virke.',
  },
  preview: { name: 'Forhåndsvisning af links', costOfBlocking: 'Delte links mister billede og resumé.' },
  seo: { name: 'SEO-værktøjer', costOfBlocking: 'Værktøjerne ser mindre af dit website. Søgning påvirkes ikke.' },
  other: {
    name: 'Andet',
    costOfBlocking:
      'Andre værktøjer kan ikke læse dine sider. Nogle har du måske selv bestilt, fx søgning på websitet.',
  },
};
