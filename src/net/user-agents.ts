export * from '../model/user-agents.ts';
