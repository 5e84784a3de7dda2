import { akamai } from './akamai.ts';
import { awsS3 } from './aws-s3.ts';
import { azureFrontDoor } from './azure-front-door.ts';
import { bunnyJson } from './bunny-json.ts';
import { caddy } from './caddy.ts';
import { cloudflare } from './cloudflare.ts';
import { cloudfront, cloudfrontRows } from './cloudfront.ts';
import { combined } from './combined.ts';
import { envoyJson } from './envoy-json.ts';
import { fastly } from './fastly.ts';
import type { Format } from './format.ts';
import { googleCloud } from './google-cloud.ts';
import { haproxy } from './haproxy.ts';
import type { JsonFormat } from './json.ts';
import { netlify } from './netlify.ts';
import { nginxJson } from './nginx-json.ts';
import { awsAlb, bunny, envoy, nginxProxyManager, npmPlus } from './patterns.ts';
import { traefik } from './traefik.ts';
import { vercel } from './vercel.ts';
import { W3cFormat } from './w3c.ts';

// Formats are tried in order. Some remember earlier lines, so each file gets a list of its own.

export function textFormats(): Format<string>[] {
  return [combined, new W3cFormat(), cloudfrontRows, awsAlb, awsS3, nginxProxyManager, npmPlus, envoy, haproxy, bunny];
}

export function jsonFormats(): JsonFormat[] {
  return [
    cloudflare,
    caddy,
    traefik,
    cloudfront,
    azureFrontDoor,
    googleCloud,
    akamai,
    vercel(),
    netlify,
    fastly,
    envoyJson,
    bunnyJson,
    nginxJson,
  ];
}
