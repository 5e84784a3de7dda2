export const MOST_URLS = 50_000;
