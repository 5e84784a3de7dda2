export function median(numbers) {
  return quantile(numbers, 0.5);
}

export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(numbers.length * share))];
}

export function timeOnce(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** Median milliseconds of each job. They take turns, so that a busy machine slows all alike. */
export function timeSideBySide(jobs, rounds = 7) {
  const times = jobs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, job] of jobs.entries()) times[index].push(timeOnce(job));
  }
  return times.map((list) => median(list.slice(1)));
}

export function milliseconds(value) {
  return `${value >= 100 ? Math.round(value) : value.toPrecision(3)} ms`;
}

/** Prints one figure, and whether it meets its target: `{ text, met }`. */
export function report(label, figure, target) {
  const verdict = target === undefined ? '' : `  [target ${target.text}: ${target.met ? 'met' : 'MISSED'}]`;
  console.log(`${label.padEnd(58)} ${figure}${verdict}`);
}
