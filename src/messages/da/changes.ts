import { CHANGED_FIELDS } from '../../model/change.ts';
import type { ChangeWords } from '../en/changes.ts';
import { shorten, visible } from '../quote.ts';
import { names, quote } from './words.ts';

const LINES_SHOWN = 5;

export const changeWords: ChangeWords = {
  verdicts: {
    same: 'De virker ens for alle robotter og alle URL’er.',
    different: 'De virker forskelligt.',
    unknown: 'Der blev ikke fundet nogen forskel, men reglerne er for indviklede til at bevise, at der ingen er.',
  },
  change: ({ agents, path, after, wholeSite, stillOpen }) => {
    const who = names(agents).replace(/^alle ikke/, 'Alle ikke');
    if (stillOpen !== undefined)
      return `${who} mister hele websitet undtagen stier som ${visible(shorten(stillOpen, 200))}`;
    if (wholeSite) return `${who} ${after === 'allowed' ? 'får adgang til websitet' : 'mister hele websitet'}.`;
    return `${who} ${after === 'allowed' ? 'får' : 'mister'} adgang til stier som ${visible(shorten(path, 200))}`;
  },
  rule: (rule) => {
    if (rule === null) return 'ingen regel matcher';
    const lines = rule.lines.slice(0, LINES_SHOWN).join(', ') + (rule.lines.length > LINES_SHOWN ? ', …' : '');
    return `linje ${lines}, ${rule.type === 'allow' ? 'Allow' : 'Disallow'}: ${visible(shorten(rule.pattern))}`;
  },
  onlyIn: {
    google: 'Dette gælder kun, sådan som Google læser filerne.',
    rfc9309: 'Dette gælder kun, sådan som RFC 9309 læser filerne.',
    bing: 'Dette gælder kun, sådan som Bing ifølge andres test læser filerne.',
    yandex: 'Dette gælder kun, sådan som Yandex ifølge andres test læser filerne.',
  },
  assumed: (agents) => `Antaget, ikke oplyst af udbyderen, for ${names(agents, 2)}.`,
  other: ({ kind, agents, before, after }) => {
    if (kind === 'sitemap')
      return `Sitemappet ${quote(after ?? before ?? '')} er ${after === null ? 'fjernet' : 'tilføjet'}.`;
    if (kind === 'training-preference') {
      return after === null
        ? 'Gruppen __usage_ai-training er fjernet, så filen udtrykker intet ønske om træning.'
        : 'Gruppen __usage_ai-training er tilføjet: Stier, som den lader stå åbne, tæller som samtykke til træning.';
    }
    if (kind === 'unread-text') {
      return `Teksten efter de første 500 KiB er forskellig, først ved ${quote(after ?? before ?? '')}. De fleste robotter holder op med at læse inden da.`;
    }
    if (agents.length === 0) {
      return `Linjen ${quote(`${CHANGED_FIELDS[kind]}: ${after ?? before}`)} er ${after === null ? 'fjernet' : 'tilføjet'}.`;
    }
    const [from, to] = [before, after].map((value) => (value === null ? 'ingen' : quote(value)));
    return `${CHANGED_FIELDS[kind]} for ${names(agents)} ændres fra ${from} til ${to}.`;
  },
};
