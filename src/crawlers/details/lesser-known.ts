import { afterWebKit, type Details, type DetailsByName, FROM_HYPERWATCH, likeChrome, likeWebKit } from './shape.ts';

const FROM_AI_ROBOTS_TXT: Details = {
  sourceKind: 'secondary',
  sourceUrl: 'https://github.com/ai-robots-txt/ai.robots.txt',
};
/** Known from that list alone. A header is as crawler-user-agents has seen it. */
const LISTED: Details = { ...FROM_AI_ROBOTS_TXT, status: 'undocumented' };

export const LESSER_KNOWN = {
  AddSearchBot: {
    ...LISTED,
    userAgent: 'Mozilla/5.0 (compatible; AddSearchBot/0.9; +http://www.addsearch.com/bot; info@addsearch.com)',
  },
  AgentTimes: LISTED,
  'AI2Bot-DeepResearchEval': LISTED,
  'Ai2Bot-Dolma': { ...LISTED, userAgent: 'Mozilla/5.0 (compatible) Ai2Bot-Dolma (+https://www.allenai.org/crawler)' },
  aiHitBot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; aiHitBot/2.9; +https://www.aihitdata.com/about)' },
  AIWebIndex: { ...FROM_HYPERWATCH, userAgent: 'AIWebIndex/2.0 (+https://lyrenth.com/bot; AI-readable web index)' },
  'AIWebIndex-Agent': {
    ...FROM_HYPERWATCH,
    userAgent: 'AIWebIndex-Agent/2.0 (+https://lyrenth.com/bot; on-demand index fetch)',
  },
  'amazon-kendra': LISTED,
  'amazon-QBusiness': LISTED,
  AmazonBuyForMe: LISTED,
  Andibot: LISTED,
  Anomura: LISTED,
  ApifyBot: LISTED,
  ApifyWebsiteContentCrawler: LISTED,
  'Aranet-SearchBot': {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Aranet-SearchBot/1.0; +https://aranet.ai/bot) Chrome/131.0.0.0 Safari/537.36',
  },
  'atlassian-bot': LISTED,
  Awario: LISTED,
  'AzureAI-SearchBot': { ...LISTED, userAgent: afterWebKit('AzureAI-SearchBot/1.0;') },
  bedrockbot: { docsUrl: 'https://docs.aws.amazon.com/bedrock/latest/userguide/webcrawl-data-source-connector.html' },
  'bigsur.ai': LISTED,
  Bravebot: {
    ...FROM_AI_ROBOTS_TXT,
    sendsRequests: false,
    docsUrl: 'https://search.brave.com/help/brave-search-crawler',
  },
  Brightbot: { ...LISTED, userAgent: 'Brightbot 1.0' },
  BuddyBot: LISTED,
  Channel3Bot: {
    ...LISTED,
    userAgent: 'Mozilla/5.0 (compatible; Channel3Bot/1.0; +https://trychannel3.com/channel3bot)',
  },
  'ChatGLM-Spider': { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; ChatGLM-Spider/1.0; +https://chatglm.cn/)' },
  'Claude-Code': LISTED,
  'Cloudflare-AutoRAG': {
    ...LISTED,
    userAgent: 'Cloudflare-AutoRAG (https://developers.cloudflare.com/autorag; autorag@cloudflare.com)',
  },
  Cotoyogi: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; Cotoyogi/4.0; +https://ds.rois.ac.jp/center8/crawler/)' },
  CragCrawler: LISTED,
  Crawl4AI: LISTED,
  Crawlspace: LISTED,
  Cursor: LISTED,
  Devin: {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/137.0.0.0 Safari/537.36; Devin/1.0; +https://devin.ai',
  },
  EchoboxBot: LISTED,
  ElevenlabsBot: { ...FROM_HYPERWATCH, userAgent: 'ElevenlabsBot/1.0' },
  ElevenlabsCrawler: {
    ...FROM_HYPERWATCH,
    userAgent: 'Mozilla/5.0 (compatible; ElevenlabsCrawler/1.0; +https://elevenlabs.io/docs/bots)',
  },
  ExaUser: { ...FROM_HYPERWATCH, userAgent: 'Mozilla/5.0 (compatible; ExaUser/1.0; +https://exauser.crawler.exa.ai)' },
  Factset_spyderbot: LISTED,
  FirecrawlAgent: LISTED,
  FriendlyCrawler: {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/605.1.15 (KHTML, like Gecko; compatible; FriendlyCrawler/1.0) Chrome/120.0.6099.216 Safari/605.1.15',
  },
  'GeistHaus-PageFetcher': LISTED,
  'Gemini-Deep-Research': {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Gemini-Deep-Research; +https://gemini.google/overview/deep-research/) Chrome/135.0.0.0 Safari/537.36',
  },
  'Google-Firebase': LISTED,
  'Google-Gemini-CLI': LISTED,
  'GoogleAgent-Mariner': LISTED,
  'GoogleAgent-URLContext': LISTED,
  HenkBot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; HenkBot/1.0; +https://valyu.ai/crawler)' },
  iAskBot: {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko; compatible; iAskBot/1.0; +https://iask.ai/) Chrome/120.0.6099.119 Safari/605.1.15',
  },
  iaskspider: LISTED,
  'ICC-Crawler': {
    ...FROM_HYPERWATCH,
    userAgent: 'ICC-Crawler/3.0 (Mozilla-compatible; ; https://ucri.nict.go.jp/en/icccrawler.html)',
  },
  ImagesiftBot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; ImagesiftBot; +imagesift.com)' },
  imageSpider: LISTED,
  img2dataset: LISTED,
  ISSCyberRiskCrawler: {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 13_0_1) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/107.0.0.0 Safari/537.36 ISSCyberRiskCrawler/1.1.4',
  },
  'kagi-fetcher': LISTED,
  'Keenable-User': { ...FROM_HYPERWATCH, userAgent: likeWebKit('Keenable-User/1.0; +https://keenable.ai/bot') },
  KeenableBot: { ...FROM_HYPERWATCH, userAgent: likeWebKit('KeenableBot/1.0; +https://keenable.ai/bot') },
  KlaviyoAIBot: LISTED,
  KunatoCrawler: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; KunatoCrawler/1.0; +http://kunato.ai/bot.html)' },
  'laion-huggingface-processor': LISTED,
  LAIONDownloader: LISTED,
  LCC: { ...LISTED, userAgent: 'LCC (+http://corpora.informatik.uni-leipzig.de/crawler_faq.html)' },
  Lightpanda: LISTED,
  LinerBot: { ...LISTED, userAgent: likeWebKit('LinerBot/1.0; +https://docs.getliner.com/docs/linerbot') },
  LinkupBot: {
    ...FROM_HYPERWATCH,
    userAgent: 'LinkupBot/1.0 (LinkupBot for web indexing; https://linkup.so/bot; bot@linkup.so)',
  },
  'Manus-User': {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/132.0.0.0 Safari/537.36; Manus-User/1.0',
  },
  'Mozilla-Tabstack': LISTED,
  MyCentralAIScraperBot: LISTED,
  NagetBot: LISTED,
  newsai: {
    ...LISTED,
    userAgent:
      'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 newsai/1.0 Safari/537.36',
  },
  NovaAct: LISTED,
  opencode: LISTED,
  PanguBot: LISTED,
  Panscient: LISTED,
  PhindBot: LISTED,
  'Poggio-Citations': { ...LISTED, userAgent: 'Poggio-Citations 1.0 (+https://docs.poggio.io/api/robots)' },
  QualifiedBot: LISTED,
  'Querit-SearchBot': LISTED,
  QueritBot: LISTED,
  QuillBot: LISTED,
  Reflectionbot: {
    ...FROM_HYPERWATCH,
    userAgent:
      'Mozilla/5.0 AppleWebKit/537.36 (KHTML, like Gecko; compatible; Reflectionbot/1.0; +https://reflection.ai/bot) Chrome/151.0.0.0 Safari/537.36',
  },
  RiverBot: { ...FROM_HYPERWATCH, userAgent: 'RiverBot/1.0 (+https://river.ai/bot)' },
  SBIntuitionsBot: {
    ...LISTED,
    userAgent: 'Mozilla/5.0 (compatible; SBIntuitionsBot/0.1; +https://www.sbintuitions.co.jp/bot/)',
  },
  Scrapy: LISTED,
  'SemrushBot-OCOB': LISTED,
  'SemrushBot-SWA': LISTED,
  'Shap-User': { ...FROM_HYPERWATCH, userAgent: afterWebKit('Shap-User/0.1.0') },
  TavilyBot: {
    ...FROM_AI_ROBOTS_TXT,
    sendsRequests: false,
    docsUrl: 'https://docs.tavily.com/documentation/search-crawler',
  },
  TerraCotta: { ...LISTED, userAgent: 'TerraCotta https://github.com/CeramicTeam/CeramicTerracotta' },
  Thinkbot: LISTED,
  Timpibot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; Timpibot/0.9; +http://www.timpi.io)' },
  TongyiBot: LISTED,
  Trae: LISTED,
  TwinAgent: LISTED,
  UseAI: LISTED,
  VelenPublicWebCrawler: LISTED,
  WARDBot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; WARDBot/1.0; http://ward.ai/robot)' },
  wpbot: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; wpbot/1.1; +https://forms.gle/ajBaxygz9jSR8p8G9)' },
  WRTNBot: LISTED,
  YaK: { ...LISTED, userAgent: 'Mozilla/5.0 (compatible; YaK/1.0; http://linkfluence.com/; bot@linkfluence.com)' },
  YiyanBot: LISTED,
  ZanistaBot: { ...LISTED, userAgent: likeChrome('ZanistaBot/1.0; +https://zanista.ai/crawler-info') },
} satisfies DetailsByName;
