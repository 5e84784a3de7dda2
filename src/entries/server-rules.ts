export { PLATFORMS, type Platform } from '../model/platform.ts';
export type { LeftOut, NotEnforced, ServerTarget } from '../model/server-rules.ts';
export {
  describeServerRules,
  exportServerRules,
  isExported,
  SERVER_TARGETS,
  type ServerRules,
} from '../policy/server-rules/server-rules.ts';
export { shopifyTemplate } from '../policy/server-rules/shopify.ts';
