export type { Decision, GuardedRequest } from './guard/decide.ts';
export { createGuard, type Guard, type GuardOptions, type Refusal } from './guard/guard.ts';
