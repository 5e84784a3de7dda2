import fc from 'fast-check';

// The same cases on every run. Set SEED and RUNS to search further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 9309), numRuns: Number(process.env.RUNS ?? 300) });
