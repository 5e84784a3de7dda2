import { invertedEffects } from '@codemirror/commands';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { lineBreakOf, splitManaged } from '../../index.ts';
import { isByHand } from './replacing.ts';

/** What a file has that CodeMirror's document does not keep. */
interface FileForm {
  mark: string;
  lineBreak: string;
}

export function formOf(text: string): FileForm {
  return { mark: text.startsWith('\uFEFF') ? '\uFEFF' : '', lineBreak: lineBreakOf(text) };
}

export const setForm = StateEffect.define<FileForm>();

export const fileForm = StateField.define<FileForm>({
  create: () => formOf(''),
  update: (form, { effects }) => effects.findLast((effect) => effect.is(setForm))?.value ?? form,
  // Undo brings a file back with its own form.
  provide: (field) =>
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setForm)) ? [setForm.of(startState.field(field))] : [],
    ),
});

/** A CDN's block is left out of the download, so what was typed in it would be lost. It can only go as a whole. */
export const lockedManagedBlock: Extension = EditorState.transactionFilter.of((transaction) => {
  if (!isByHand(transaction)) return transaction;
  const end = splitManaged(transaction.startState.doc.toString()).managed.length;
  let touchesPart = false;
  transaction.changes.iterChangedRanges((from, to) => {
    touchesPart ||= from < end && !(from === 0 && to >= end);
  });
  return touchesPart ? [] : transaction;
});
