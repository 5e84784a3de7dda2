import type { Failure, Outcome, VendorWall } from '../../model/outcome.ts';

const FAILURES: Record<Failure, string> = {
  'no-such-host': 'domenet ble ikke funnet',
  'connection-refused': 'tilkoblingen ble avvist',
  'connection-closed': 'tilkoblingen ble lukket uten et helt svar',
  tls: 'TLS-sertifikatet eller håndtrykket ble ikke godtatt',
  timeout: 'det kom ikke svar i tide',
  'slow-body': 'svaret begynte, men ble ikke ferdig i tide',
  'out-of-time': 'kontrollens tid for dette nettstedet gikk ut',
  'bad-response': 'svaret var ikke gyldig HTTP, eller kunne ikke pakkes ut',
  network: 'nettverket sviktet',
  proxy: 'din egen proxy, angitt i HTTPS_PROXY eller HTTP_PROXY, svarte ikke eller avviste forespørselen',
  'private-address': 'den leder til en privat adresse, som ikke følges',
  'bad-redirect': 'en omdirigering oppgir ingen brukbar adresse',
  'redirect-loop': 'omdirigeringene går i ring',
  'too-many-redirects': 'den har for mange omdirigeringer',
  'rate-limited': 'serveren ba om en lang pause, så den ble ikke hentet',
};

const UNSIGNED_WALLS = {
  login: 'en innloggingsside',
  challenge: 'en side som ligner en robotsjekk',
  block: 'en side som nekter tilgang',
};

const WALLS: Record<VendorWall['kind'], (vendor: string) => string> = {
  challenge: (vendor) => `en robotsjekk fra ${vendor}`,
  block: (vendor) => `blokkert av ${vendor}`,
  payment: (vendor) => `et betalingskrav fra ${vendor}`,
};

export function outcomeText({ status, failure, wall }: Outcome): string {
  if (wall?.vendor === null) return `HTTP ${status}, ${UNSIGNED_WALLS[wall.kind]}`;
  if (wall !== null) return `HTTP ${status}, ${WALLS[wall.kind](wall.vendor)}`;
  return failure === null ? `HTTP ${status}` : FAILURES[failure];
}
