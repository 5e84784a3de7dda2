interface FromLogs {
  agents: string[];
  url: string;
  isVerified: boolean;
  /** The earliest of the days on which each crawler was last seen. */
  day: string;
}

/** Findings from holding access logs against an audit. */
export interface AuditLogArgs {
  'logs-confirm-block': FromLogs;
  'logs-clear-block': FromLogs;
  'logs-settle-nothing': { agents: string[]; url: string };
}
