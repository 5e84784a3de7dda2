import { caddy } from './caddy.ts';
import { cloudflare } from './cloudflare.ts';
import { combined } from './combined.ts';
import type { JsonFormat } from './json.ts';
import type { TextFormat } from './request.ts';

export const TEXT_FORMATS: readonly TextFormat[] = [combined];
export const JSON_FORMATS: readonly JsonFormat[] = [cloudflare, caddy];
