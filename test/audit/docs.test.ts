import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditAroundFindings } from '../../src/messages/en/audit/around.ts';
import { auditChangeFindings } from '../../src/messages/en/audit/changes.ts';
import { auditFileFindings } from '../../src/messages/en/audit/file.ts';
import { auditServerFindings } from '../../src/messages/en/audit/server.ts';

test('the manual has a section for each finding of the audit', () => {
  const manual = readFileSync(new URL('../../docs/audit.md', import.meta.url), 'utf8');
  const codes = Object.keys({
    ...auditFileFindings,
    ...auditServerFindings,
    ...auditAroundFindings,
    ...auditChangeFindings,
  });
  expect(codes.filter((code) => !manual.includes(`\n### ${code}\n`))).toEqual([]);
});
