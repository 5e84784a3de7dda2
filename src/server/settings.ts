/** Who can reach the server. */
export interface Exposure {
  /** Others than this machine's user can: private addresses are then never contacted, and clients are limited. */
  isPublic: boolean;
  /** The address that visitors use, where that is a name. */
  publicUrl?: URL | undefined;
}
