import { changeRows } from '../compare/change-rows.ts';
import type { Fix } from '../lint/fix.ts';
import type { Offer } from '../lint/offers.ts';
import { changeWords } from '../messages/en/changes.ts';
import { en } from '../messages/en/index.ts';
import { count } from '../messages/en/words.ts';
import { describeFinding } from '../messages/finding.ts';
import { shorten, visible } from '../messages/quote.ts';
import type { TextStyle } from './terminal.ts';
import { paragraph } from './terminal.ts';

const EFFECTS_SHOWN = 3;
const LINES_SHOWN = 8;

function effectsOf({ id, changes, other }: Offer): string[] {
  if (changes === null) return [`not worked out. To see it, run with --accept ${id} and without --write.`];
  const effects = [...changeRows(changes).map(changeWords.change), ...other.map(changeWords.other)];
  if (effects.length === 0) return ['none on any crawler.'];
  const more = effects.length - EFFECTS_SHOWN;
  return more > 0 ? [...effects.slice(0, EFFECTS_SHOWN), `${count(more, 'more change')}.`] : effects;
}

function changedLines({ lines }: Offer, style: TextStyle): string[] {
  const shown = lines.slice(0, LINES_SHOWN).map((line) => {
    const paint = line.startsWith('+') ? style.green : style.red;
    return paint(visible(shorten(line, 160)));
  });
  return lines.length > LINES_SHOWN ? [...shown, count(lines.length - LINES_SHOWN, 'more line')] : shown;
}

function offerText(offer: Offer, style: TextStyle): string {
  return [
    `  ${style.bold(`--accept ${offer.id}`)}`,
    paragraph(offer.finding.message, style, 4),
    ...changedLines(offer, style).map((line) => `      ${line}`),
    ...effectsOf(offer).map((effect) => paragraph(`Effect: ${effect}`, style, 4)),
  ].join('\n');
}

/** What was repaired, and what waits for a yes. */
export function repairsText({ repaired, offered }: Fix, style: TextStyle): string {
  const made = repaired.map((found) =>
    paragraph(`${style.bold(found.code)}  ${describeFinding(found, en).problem}`, style, 2),
  );
  const offers = offered.map((offer) => offerText(offer, style));
  return [
    made.length === 0
      ? offers.length === 0
        ? 'Nothing to repair. For findings that need your choice, run lint.'
        : 'No repair is safe without your say.'
      : `${count(made.length, 'repair')}:\n${made.join('\n')}`,
    ...(offers.length === 0 ? [] : [`On offer. Leave out ":line" to accept all of a kind:\n${offers.join('\n')}`]),
  ].join('\n\n');
}
