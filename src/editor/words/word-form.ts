import { nameColor } from '../../pack/colors.ts';
import { wordData } from '../../pack/edit/word-data.ts';
import { tryWord, type WordEdit } from '../../pack/edit/words.ts';
import { Refusal } from '../../pack/edit/written-pack.ts';
import type { Fault } from '../../pack/fault.ts';
import { MAX_LABEL_LENGTH, MAX_MEANING_LENGTH } from '../../pack/limits.ts';
import { nameOf } from '../../pack/names.ts';
import type { Pack } from '../../pack/types.ts';

export type WordField = 'name' | 'label' | 'meaning' | 'rules';

/** One of a pack's own words as it is being typed. The rules have a line each. */
export interface WordForm extends Readonly<Record<WordField, string>> {
  /** Its name so far, unless it is new. */
  readonly was?: string;
  /** Without one, the colour follows the name. */
  readonly color?: string;
}

export function formOf({ words }: Pack, was?: string): WordForm {
  const word = was === undefined ? undefined : words?.[was];
  if (!was || !word) return { name: '', label: '', meaning: '', rules: '' };
  const { meaning, rules, color, label = '' } = wordData(was, word);
  return { was, name: was, label, meaning, rules: rules.join('\n'), color };
}

export function nameIn({ name }: WordForm): string {
  return nameOf(name.trim());
}

export function colorIn(form: WordForm): string {
  return form.color ?? nameColor(nameIn(form));
}

export function editOf(form: WordForm): WordEdit {
  return {
    ...form,
    label: form.label.trim() || undefined,
    rules: form.rules.split('\n').filter((line) => line.trim() !== ''),
  };
}

function placed({ code, path, message }: Fault, form: WordForm): [WordField, string] {
  if (code.startsWith('word-') || code === 'too-many-words')
    return ['name', nameIn(form) === '' ? 'it needs a name' : message];
  const [, word, field, rule] = path;
  if (field === 'label') return ['label', `use at most ${MAX_LABEL_LENGTH} characters that can be seen`];
  if (field === 'meaning')
    return [
      'meaning',
      form.meaning.trim() ? `use at most ${MAX_MEANING_LENGTH} characters` : 'say what it does',
    ];
  if (word !== nameIn(form) || typeof rule !== 'number') return ['rules', message];
  const lines = form.rules.split('\n').flatMap((line, index) => (line.trim() === '' ? [] : index + 1));
  return ['rules', `line ${lines[rule]}: ${message}`];
}

/** The first thing that is wrong with each field. */
export function reasonsIn(pack: Pack, form: WordForm): Partial<Record<WordField, string>> {
  const reasons = tryWord(pack, editOf(form)).faults.map((fault) => placed(fault, form));
  return Object.fromEntries(reasons.reverse().map(([field, reason]) => [field, new Refusal(reason).message]));
}
