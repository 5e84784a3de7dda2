/** `robotsproof serve` marks the page as it serves it. Elsewhere the page may make no request at all. */
export const hasServer = document.documentElement.hasAttribute('data-server');
