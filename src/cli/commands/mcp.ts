import type { Command } from 'commander';
import { serveMcp } from '../../mcp/server.ts';
import { examples } from '../options.ts';

export function define(command: Command): void {
  command
    .option('--allow-private', 'let the audit tool reach localhost and private networks')
    .addHelpText('after', examples('mcp', 'mcp --allow-private'))
    .action(({ allowPrivate = false }) => serveMcp({ allowPrivate, version: command.parent?.version() ?? '' }));
}
