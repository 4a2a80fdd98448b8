import { getLineInfo } from 'acorn';
import { excerptAt } from './excerpt.ts';
import { formatPath, valueAt, type Fault, type TextFault } from './fault.ts';
import type { SourceMap } from './source-map.ts';
import type { Problem } from './types.ts';

/** Finds a fault of the data in the file. A computed value has no place there, so its path is added. */
export function placeFault(fault: Fault, data: unknown, map: SourceMap): TextFault {
  const { path, message, atKey, offset, cell, warning } = fault;
  const found = map.find(path);
  if (atKey && found.key) return { message, warning, offset: found.key.start };
  // Code may have changed a value after its literal, and then a place inside the literal would mislead.
  const value = valueAt(data, path);
  const literal = found.exact && (typeof value !== 'string' || value === found.text);
  if (literal) {
    const inside = offset !== undefined && found.text !== undefined;
    return { message, warning, offset: inside ? map.within(found, offset) : found.start };
  }
  const name = formatPath(path);
  const where = cell ? `${name}, row ${cell.y + 1}, cell ${cell.x + 1}` : name;
  return {
    message: message.startsWith(name) ? message : `${message} (in ${where})`,
    warning,
    offset: found.start,
  };
}

export function problemAt(file: string, source: string, { message, offset, warning }: TextFault): Problem {
  const severity = warning ? 'warning' : 'error';
  if (offset === undefined) return { file, line: 1, column: 1, severity, message };
  const { line, column } = getLineInfo(source, offset);
  return { file, line, column: column + 1, severity, message, ...excerptAt(source, offset) };
}
