import { createGuard } from 'robotsproof/guard';
import policy from './robots.policy.json' with { type: 'json' };

const guard = createGuard({ policy, env: process.env.ROBOTS_ENV });

export function proxy(request) {
  return guard.fetch(request);
}
