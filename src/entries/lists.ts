export {
  type RankedChange,
  type RankedComparison,
  type Ranking,
  rankChanges,
  type Traffic,
  type TrafficCounts,
} from '../compare/ranking.ts';
export type { ListBatch } from '../lists/items.ts';
export type { List, ListInput, ListOptions } from '../lists/list.ts';
export { type SiteAddress, siteAddress } from '../lists/site-address.ts';
export { type ListedSite, readSites, type SiteList } from '../lists/site-list.ts';
export { readTypedUrl, typedPath } from '../lists/typed-url.ts';
export { MOST_URLS, readUrls, streamUrls, type UrlList } from '../lists/url-list.ts';
export type { ListColumn, SitemapFlaw } from '../model/list.ts';
