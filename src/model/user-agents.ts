export const BROWSER =
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Safari/537.36';

export const MOBILE_BROWSER =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/154.0.0.0 Mobile Safari/537.36';

/** This tool under its own name, which is on nobody's list of crawlers. */
export const UNKNOWN_BOT = 'Mozilla/5.0 (compatible; robotsproof/1.0)';
