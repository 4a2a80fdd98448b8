import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Decoded, TextFault } from './fault.ts';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'text must be in double quotes',
  InvalidCommentToken: 'comments are allowed only in a .cjs pack',
  PropertyNameExpected: 'a name in double quotes is missing, or a comma is spare',
  ValueExpected: 'a value is missing, or a comma is spare',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'something follows the end of the pack',
  UnexpectedEndOfString: 'a string has no closing quote on its line',
  InvalidCharacter: 'a control character in a string must be escaped',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
};

/** `JSON.parse` does not always say where it failed, so a second parser finds the place. */
function firstFault(source: string): TextFault {
  const summary = 'this is not valid JSON';
  let fault: TextFault | undefined;
  try {
    const onError = (code: number, offset: number): void => {
      const cause = CAUSES[printParseErrorCode(code)];
      fault ??= { message: cause ? `${summary}: ${cause}` : summary, offset, unparsed: true };
    };
    visit(source, { onError }, { disallowComments: true });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return fault ?? { message: summary };
}

const STRING_OR_ODD_SPACE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[^\S \n]/g;

/** Strict JSON allows no tab inside a string and no no-break space outside one, and an editor shows neither. */
function strictSpaces(source: string, tab: string): string {
  return source.replace(STRING_OR_ODD_SPACE, (text) => (text[0] === '"' ? text.replaceAll('\t', tab) : ' '));
}

export function decodeJson(source: string): Decoded {
  try {
    return { data: JSON.parse(strictSpaces(source, '\\t')) };
  } catch {
    return { fault: firstFault(strictSpaces(source, ' ')) };
  }
}
