const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';

/** Model-written headers of people, with a word as the name of their device or app. */
export const visitorsNamed = (word) => [
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${CHROME} ${word}/2.1.3 Chrome/138.0.7204.251 Electron/37.7.0 Safari/537.36`,
  `Mozilla/5.0 (Linux; Android 14; ${word} Build/UP1A.231005.007; wv) ${CHROME} Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36`,
  `Mozilla/5.0 (Linux; Android 13; ${word}) ${CHROME} Chrome/140.0.0.0 Mobile Safari/537.36`,
  `${IPHONE} Mobile/15E148 [FBAN/FBIOS;FBDV/iPhone16,2;FBCR/${word};FBLC/nb_NO]`,
  `Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1; Trident/4.0; ${word})`,
  `${word}/4.2 CFNetwork/1568.200.51 Darwin/24.1.0`,
];

export const BROWSERS = [
  `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${CHROME} Chrome/154.0.0.0 Safari/537.36 Edg/154.0.0.0`,
  'Mozilla/5.0 (X11; Linux x86_64; rv:146.0) Gecko/20100101 Firefox/146.0',
  `${IPHONE} Version/18.1 Mobile/15E148 Safari/604.1`,
  `${IPHONE} Mobile/15E148 ChatGPT/1.2026.112`,
  `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${CHROME} Claude/1.0.3 Chrome/138.0.0.0 Electron/37.7.0 Safari/537.36`,
  `Mozilla/5.0 (Linux; Android 10; CUBOT X30) ${CHROME} Chrome/120.0.0.0 Mobile Safari/537.36`,
  `Mozilla/5.0 (Linux; Android 14) ${CHROME} Version/4.0 Chrome/140.0.0.0 Mobile DuckDuckGo/5 Safari/537.36`,
];
