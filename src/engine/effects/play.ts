import { NAMES } from '../names.ts';
import { aside } from '../questions/causes.ts';
import { candidates, factsOf, vacancies } from '../questions/facts.ts';
import type { Clause } from '../sentences/clauses.ts';
import type { Board } from '../state/board.ts';
import { NO_ID } from '../state/thing.ts';
import { pitchOf } from '../words/notes.ts';
import { TRAITS } from '../words/traits.ts';

/** Sounds each rule once, however many things it fits. Only a listener can tell. */
export function playNotes(board: Board): void {
  const { nouns } = board.setting.lexicon;
  const sounded = new Set<Clause>();
  aside(board, () => {
    for (const player of [...candidates(board, TRAITS.PLAY), ...vacancies(board, TRAITS.PLAY), board.level]) {
      for (const { clause, target, rule } of factsOf(
        board,
        player,
        NAMES.PLAY,
        (fact) => !sounded.has(fact.clause),
      )) {
        sounded.add(clause);
        const id = player.id === NO_ID ? null : player.id;
        const note = target.text;
        board.events!.push({
          kind: 'note',
          note,
          pitch: pitchOf(note)!,
          voice: nouns[player.noun].text,
          id,
          rule,
        });
      }
    }
  });
}
