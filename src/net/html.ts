export { walkHtml } from '../page/html.ts';
