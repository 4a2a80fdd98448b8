import { printParseErrorCode, visit } from 'jsonc-parser';
import type { TextFault } from '../fault.ts';
import { complaint, type PlainCode } from '../messages.ts';
import { isJson } from '../source-map.ts';
import type { Format, NamedFile } from './format.ts';
import { refusePart, unreadable } from './mistaken.ts';
import { repeatedKeys } from './repeated-keys.ts';
import { TextFile } from './text-file.ts';

const CODES: Partial<Record<ReturnType<typeof printParseErrorCode>, PlainCode>> = {
  InvalidSymbol: 'json-unquoted',
  InvalidCommentToken: 'json-comment',
  PropertyNameExpected: 'json-no-name',
  ValueExpected: 'json-no-value',
  ColonExpected: 'json-no-colon',
  CommaExpected: 'json-no-comma',
  CloseBraceExpected: 'json-open-object',
  CloseBracketExpected: 'json-open-list',
  EndOfFileExpected: 'json-trailing-text',
  UnexpectedEndOfString: 'json-open-string',
  InvalidCharacter: 'json-control-character',
  InvalidEscapeCharacter: 'json-backslash',
};

/** `JSON.parse` does not always say where it failed, so a second parser finds the place. */
function firstFault(source: string): TextFault {
  let fault: TextFault | undefined;
  try {
    const onError = (error: number, offset: number): void => {
      fault ??= { ...complaint(CODES[printParseErrorCode(error)] ?? 'json-invalid'), offset, unparsed: true };
    };
    visit(source, { onError }, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return fault ?? complaint('json-invalid');
}

const STRING_OR_ODD_SPACE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[^\S \n]/g;

/** Strict JSON allows no tab inside a string and no no-break space outside one, and an editor shows neither. */
function strictSpaces(source: string, tab: string): string {
  return source.replace(STRING_OR_ODD_SPACE, (text) => (text[0] === '"' ? text.replaceAll('\t', tab) : ' '));
}

export function decodeJson(source: string): { readonly data: unknown } | { readonly fault: TextFault } {
  try {
    return { data: JSON.parse(strictSpaces(source, '\\t')) };
  } catch {
    return { fault: firstFault(strictSpaces(source, ' ')) };
  }
}

interface JsonFile {
  readonly text: TextFile;
  readonly data: unknown;
}

async function decodeFile(file: NamedFile): Promise<JsonFile> {
  const text = await TextFile.read(file, 'json');
  const decoded = decodeJson(text.source);
  if ('fault' in decoded) throw unreadable(text, decoded.fault);
  return { text, data: decoded.data };
}

const decodedFiles = new WeakMap<NamedFile, Promise<JsonFile>>();

/** Rejects with a `PackError`. A file is read once, however many formats look into it. */
export function readJson(file: NamedFile): Promise<JsonFile> {
  const decoded = decodedFiles.get(file) ?? decodeFile(file);
  decodedFiles.set(file, decoded);
  return decoded;
}

export function isOneJsonFile(files: readonly NamedFile[]): boolean {
  return files.length === 1 && isJson(files[0].name);
}

export const MIAU_JSON: Format = {
  claims: isOneJsonFile,
  async read([file]) {
    const { text, data } = await readJson(file);
    refusePart(text, data);
    return {
      data,
      file: file.name,
      problems: repeatedKeys(text),
      spoilt: [],
      locate: (fault) => text.locate(fault, data),
    };
  },
};
