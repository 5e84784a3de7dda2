export { type Comparison, compare } from '../compare/compare.ts';
export { readSiteAccess } from '../compare/reading.ts';
export { splitAgents } from '../core/agent.ts';
export { FIELD_NAMES } from '../core/fields.ts';
export { type Explanation, explainer, parse, type ReadOptions, type Robots, type Signals } from '../core/robots.ts';
export type { RobotsInput } from '../core/source.ts';
export { requestPath, type UrlInput } from '../core/url.ts';
export type { Change, OtherChange, SiteAccess } from '../model/change.ts';
export { DIALECTS, type Dialect } from '../model/robots-txt.ts';
