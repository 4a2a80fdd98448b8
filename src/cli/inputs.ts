import { InvalidArgumentError } from 'commander';
import { MovesError, parseInputs, type Input } from '../pack/moves.ts';
import type { Session } from '../play/session.ts';

export function movesOption(text: string): Input[] {
  try {
    return parseInputs(text);
  } catch (error) {
    throw error instanceof MovesError ? new InvalidArgumentError(error.message) : error;
  }
}

export function enter(session: Session, input: Input): void {
  if (input === 'Z') session.undo();
  else if (input === 'X') session.reset();
  else session.step(input);
}
