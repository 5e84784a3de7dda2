import { catchAllBlock, hasNoInnerPage } from '../../compare/closure.ts';
import { type Reader, UNNAMED } from '../../compare/readers.ts';
import type { Reading } from '../../compare/reading.ts';
import { identifyName } from '../../core/agent.ts';
import { extrasOf } from '../../core/extras.ts';
import { policyError } from '../../messages/en/policy-errors.ts';
import { AI_ANSWER_NAMES } from '../presets.ts';
import { SECTION_COMMENTS } from '../sections.ts';
import type { FileEditor } from './file-editor.ts';
import { type PresetEdit, scopeOf } from './preset-edit.ts';

const shutOut = (file: Reading): Reader[] =>
  AI_ANSWER_NAMES.map(identifyName).filter((reader) => hasNoInnerPage(file.rulesFor(reader)));

function letIn(file: FileEditor): void {
  const readers = shutOut(file);
  if (readers.length === 0) return;
  const isOpen = (reader: Reader): boolean => !hasNoInnerPage(file.rulesFor(reader));
  const model = [UNNAMED.rfc9309, UNNAMED.google].every(isOpen) ? UNNAMED.rfc9309 : identifyName('Googlebot');
  if (!isOpen(model)) throw policyError('nothing-to-copy', {});

  const isLeaving = scopeOf(readers.map(({ name }) => name));
  for (const reader of readers.filter((one) => file.names(one))) {
    const outline = file.outline(reader.dialect);
    for (const group of file.editableGroups(reader)) {
      file.removeNames(group, new Set(group.agents.filter((agent) => isLeaving(outline.value(agent)))));
    }
  }

  // A name that no group has follows `*` with no more ado. A CDN's block cannot lose a name, but Allow wins the tie.
  const managed = readers.filter(
    (reader) => file.names(reader) && file.select(reader).mentions.some(({ agent }) => file.isManaged(agent.line)),
  );
  const signals = (['content-signal', 'content-usage'] as const).flatMap((field) => [
    ...extrasOf(file.select(model), field),
  ]);
  const rules = file.copyOfRules(model);
  const body = [...signals.map((entry) => file.spell(entry, model.dialect)), ...rules];
  const needsOpening = managed.length > 0 ? catchAllBlock(file.rulesFor(model)) === null : rules.length === 0;
  file.appendGroup(
    SECTION_COMMENTS['ai-answers-open'],
    (model.name === '*' ? managed : readers).map(({ name }) => name),
    [...new Set(needsOpening ? [...body, 'Allow: /'] : body)],
  );
}

export const allowAiSearch: PresetEdit = {
  strategies: [letIn],
  scope: (before) => scopeOf(shutOut(before).map(({ name }) => name)),
  // With the new rules they can lose a file such as humans.txt that was open to them.
  permits: () => true,
  unmet: shutOut,
};
