/** A shop's file with the mistakes that are most often made. */
export const EXAMPLE_FILE = `User-agent: *
Disallow: /cart/
Disallow: /account/
Allow: /account/help/
Disalow: /checkout/
Disallow: search

User-agent: bingbot
Disallow: /drafts/

# No AI training
User-agent: GPTBot
User-agent: anthropic-ai
User-agent: OAI-SearchBot
Disallow: /

Sitemap: https://example.com/sitemap.xml
`;

export const EXAMPLE_URLS = `https://example.com/
https://example.com/products/wool-socks
https://example.com/cart/
https://example.com/account/orders
https://example.com/account/help/returns
https://example.com/checkout/payment`;
