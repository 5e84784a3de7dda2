export { checkedHeaders } from '../net/credentials.ts';
export type { NetworkOptions, Resolver } from '../net/options.ts';
