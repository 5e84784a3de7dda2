export { NoServer as AuditView } from './no-server.tsx';
