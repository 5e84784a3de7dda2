import type { Fix, Offer } from '../lint/fix.ts';
import { changeWords } from '../messages/en/changes.ts';
import { en } from '../messages/en/index.ts';
import { count } from '../messages/en/words.ts';
import { describeFinding } from '../messages/finding.ts';
import { changeRows } from './change-rows.ts';
import type { TextStyle } from './terminal.ts';
import { paragraph } from './terminal.ts';

const EFFECTS_SHOWN = 3;

function offerText({ id, finding, changes }: Offer, style: TextStyle): string {
  const rows = changeRows(changes ?? []);
  const effects = rows.slice(0, EFFECTS_SHOWN).map((row) => changeWords.change(row));
  if (rows.length > EFFECTS_SHOWN) effects.push(`${count(rows.length - EFFECTS_SHOWN, 'more change')}.`);
  if (rows.length === 0) effects.push(changes === null ? 'shown once accepted.' : 'none on access.');
  return [
    `  ${style.bold(`--accept ${id}`)}`,
    paragraph(finding.message, style, 4),
    ...effects.map((effect) => paragraph(`Effect: ${effect}`, style, 4)),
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
