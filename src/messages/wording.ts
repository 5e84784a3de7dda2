/** The sentences of one finding. Each is whole, so that it can be translated. */
export interface Wording<Args> {
  /** A few words, the same for every finding of the code. */
  title: string;
  /** What is there, and what it does to which crawler. */
  problem(args: Args): string;
  /** What to do about it. */
  remedy(args: Args): string;
}

/** Keyed by code, so that a missing text fails to compile. */
export type Wordings<ArgsByCode> = { [Code in keyof ArgsByCode]: Wording<ArgsByCode[Code]> };

export type Sentences<ArgsByCode> = { [Code in keyof ArgsByCode]: (args: ArgsByCode[Code]) => string };

export type NoArgs = Record<string, never>;

export function sentenceFor<Args, Code extends keyof Args>(
  { code, args }: { code: Code; args: Args[Code] },
  sentences: Sentences<Args>,
): string {
  return sentences[code](args);
}
