/** Thrown when the work allowed for one job is used up. */
export class OutOfBudget extends Error {}

/** One step is about what it takes to try one glob on a short path. */
const STEPS_PER_JOB = 20_000_000;

/** Bounds exact reasoning by counting steps, not time, so that an answer never depends on the machine. */
export class Budget {
  private left: number;

  constructor(steps = STEPS_PER_JOB) {
    this.left = steps;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfBudget();
  }
}

/** Runs a job until it ends or its budget does. Returns whether it ended. */
export function withinBudget(job: () => void): boolean {
  try {
    job();
    return true;
  } catch (error) {
    if (error instanceof OutOfBudget) return false;
    throw error;
  }
}
