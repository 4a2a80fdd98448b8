import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Brush } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { brushFrom, formOf, type WayForm } from '../../../../editor/painting/ways.ts';
import { everyBoard } from '../../../../pack/world/ways.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { DialogFoot } from '../forms/dialog-foot.tsx';
import { FieldPair, LabelledChoice, LabelledText } from '../forms/field.tsx';

type Options = readonly (readonly [value: string, text: string])[];

const ICON_STATES: Options = [
  ['closed', 'Closed'],
  ['open', 'Open'],
  ['hidden', 'Hidden'],
];
const PATH_STATES: Options = [
  ['hidden', 'Hidden'],
  ['open', 'Shown'],
];
const GATES: Options = [
  ['', 'No gate'],
  ['wins', 'Wins'],
  ['here', 'Wins on this map'],
  ['maps', 'Cleared maps'],
  ['bonuses', 'Bonuses'],
];

/** The form of an icon or a path, on the board or in hand. */
export function WayDialog({ painting, way }: { painting: Painting; way: Brush }): VNode {
  const id = useId();
  const { pack } = painting.board.subject.value;
  const [form, setForm] = useState(() => formOf(way));
  const result = brushFrom(pack, way, form);
  const reason = typeof result === 'string' ? result : undefined;
  const nouns: Options = Object.keys(pack.palette).map((noun) => [noun, noun.toLowerCase()]);
  const looks: Options = Object.hasOwn(pack.palette, way.name) ? nouns : [[way.name, way.name], ...nouns];
  const boards: Options = everyBoard(pack).map((board, index) => [
    board.id,
    `${index in pack.proofs ? index + 1 : 'Map'} · ${board.title}`,
  ]);

  const close = (): void => void (painting.inForm.value = undefined);
  const save = (event: SubmitEvent): void => {
    event.preventDefault();
    if (typeof result === 'string') return;
    // Closing it before it is removed gives the focus back to the board.
    (event.target as HTMLElement).closest('dialog')!.close();
    painting.saveForm(result);
    close();
  };
  const field = (name: keyof WayForm, label: string): { id: string; label: string; value: string } => ({
    id: `${id}-${name}`,
    label,
    value: form[name],
  });
  const set =
    (name: keyof WayForm) =>
    (value: string): void =>
      setForm((now) => ({ ...now, [name]: value }));
  const choice = (name: keyof WayForm, label: string, options: Options): VNode => (
    <LabelledChoice {...field(name, label)} options={options} onChoose={set(name)} />
  );
  return (
    <Dialog title={way.icon ? 'Icon' : 'Path'} onClose={close}>
      <form class="editor-fields" onSubmit={save}>
        {way.icon && choice('to', 'Leads to', boards)}
        <FieldPair>
          {choice('state', 'At first', way.icon ? ICON_STATES : PATH_STATES)}
          {choice('name', 'Noun', looks)}
        </FieldPair>
        {way.icon ? (
          <FieldPair>
            <LabelledText {...field('label', 'Label')} placeholder="Its number" onText={set('label')} />
            {choice('picture', 'Picture', [['', 'None'], ...nouns])}
          </FieldPair>
        ) : (
          <FieldPair>
            {choice('counts', 'Gate', GATES)}
            {form.counts && <LabelledText {...field('needs', 'How many')} onText={set('needs')} />}
          </FieldPair>
        )}
        <DialogFoot reason={reason} action={'x' in way ? 'Change' : 'Take in hand'} />
      </form>
    </Dialog>
  );
}
