import type { Level } from '../engine/index.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { complaint } from './messages.ts';
import { signSchema } from './schema.ts';
import type { Sign } from './types.ts';

export function checkSigns(posted: readonly unknown[], list: Path, level: Level, checker: Checker): Sign[] {
  return posted.flatMap((raw, index) => {
    const path = [...list, index];
    const { x, y, text } = checker.fields(signSchema, raw, path);
    if (x === undefined || y === undefined || text === undefined) return [];
    // Only a warning, since the editor can shrink a board from under a sign.
    if (x >= level.width || y >= level.height)
      checker.report({ ...complaint('sign-off-board', { x, y }), path });
    return { x, y, text };
  });
}
