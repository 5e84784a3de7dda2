import type { Failure, Outcome, VendorWall } from '../../model/outcome.ts';

const FAILURES: Record<Failure, string> = {
  'no-such-host': 'domænet blev ikke fundet',
  'connection-refused': 'forbindelsen blev afvist',
  'connection-closed': 'forbindelsen blev lukket uden et helt svar',
  tls: 'TLS-certifikatet eller håndtrykket blev ikke godkendt',
  timeout: 'der kom ikke svar i tide',
  'slow-body': 'svaret begyndte, men blev ikke færdigt i tide',
  'out-of-time': 'tjekkets tid til dette website løb ud',
  'bad-response': 'svaret var ikke gyldig HTTP eller kunne ikke pakkes ud',
  network: 'netværket svigtede',
  proxy: 'din egen proxy, angivet i HTTPS_PROXY eller HTTP_PROXY, svarede ikke eller afviste anmodningen',
  'private-address': 'den fører til en privat adresse, som ikke følges',
  'bad-redirect': 'en omdirigering angiver ingen brugbar adresse',
  'redirect-loop': 'omdirigeringerne kører i ring',
  'too-many-redirects': 'den har for mange omdirigeringer',
  'rate-limited': 'serveren bad om en lang pause, så den blev ikke hentet',
};

const UNSIGNED_WALLS = {
  login: 'en loginside',
  challenge: 'en side, der ligner et robottjek',
  block: 'en side, der nægter adgang',
};

const WALLS: Record<VendorWall['kind'], (vendor: string) => string> = {
  challenge: (vendor) => `et robottjek fra ${vendor}`,
  block: (vendor) => `blokeret af ${vendor}`,
  payment: (vendor) => `et betalingskrav fra ${vendor}`,
};

export function outcomeText({ status, failure, wall }: Outcome): string {
  if (wall?.vendor === null) return `HTTP ${status}, ${UNSIGNED_WALLS[wall.kind]}`;
  if (wall !== null) return `HTTP ${status}, ${WALLS[wall.kind](wall.vendor)}`;
  return failure === null ? `HTTP ${status}` : FAILURES[failure];
}
