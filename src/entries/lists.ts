export { MOST_URLS, readUrls, type UrlList } from '../lists/read-urls.ts';
export { type SiteAddress, siteAddress } from '../lists/site-address.ts';
export { readSiteList } from '../lists/site-list.ts';
export { typedPath } from '../lists/url-list.ts';
