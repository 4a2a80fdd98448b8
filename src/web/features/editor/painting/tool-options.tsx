import type { Signal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { hasMarks } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { MAX_BOARD_SIDE } from '../../../../pack/limits.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { nameOf } from './piece-name.ts';
import './tool-options.css';

const LONGEST_SENTENCE = MAX_BOARD_SIDE * 8;

function Toggle({ label, title, state }: { label: string; title: string; state: Signal<boolean> }): VNode {
  return (
    <button
      type="button"
      class="button"
      title={title}
      aria-pressed={state.value}
      onClick={() => (state.value = !state.value)}
    >
      {label}
    </button>
  );
}

function BrushOptions({ painting }: { painting: Painting }): VNode {
  const brush = painting.brush.value;
  if (painting.tool.value === 'eraser') {
    return (
      <Toggle
        label="Top only"
        title="Erase only the top of a stack (K, or hold Shift)"
        state={painting.stacking}
      />
    );
  }
  return (
    <>
      <span
        class="paint-brush"
        role="img"
        aria-label={`In hand: ${nameOf(brush, painting.board.subject.value.pack)}`}
      >
        <FigurePicture name={brush.name} type={brush.type} vocabulary={painting.board.vocabulary} />
      </span>
      {hasMarks(brush) && (
        <Button
          label={`Options of the ${brush.icon ? 'icon' : 'path'} in hand`}
          onPress={() => (painting.inForm.value = brush)}
        >
          Options…
        </Button>
      )}
      <Button label={`Heading: ${brush.heading} (H)`} onPress={() => painting.turn()}>
        Heading <Icon name={brush.heading} />
      </Button>
      <Toggle label="Stack" title="Add to what is there (K, or hold Shift)" state={painting.stacking} />
      {painting.tool.value === 'rectangle' && (
        <Toggle label="Solid" title="Fill the rectangle" state={painting.solid} />
      )}
    </>
  );
}

function SelectionOptions({ painting }: { painting: Painting }): VNode {
  const way = painting.selected.value && painting.wayInTarget();
  return (
    <>
      <Button onPress={() => painting.copy()}>Copy</Button>
      <Button onPress={() => painting.cut()}>Cut</Button>
      <Button idle={painting.clipboard.value === null} onPress={() => painting.paste()}>
        Paste
      </Button>
      <Button onPress={() => painting.turn()}>Turn</Button>
      <Toggle label="Stack" title="Move and paste on top of what is there (K)" state={painting.stacking} />
      <Button label="Erase the selection" onPress={() => painting.clear()}>
        <Icon name="bin" />
      </Button>
      {way && (
        <Button label={`Change this ${way.icon ? 'icon' : 'path'} (M)`} onPress={() => painting.openForm()}>
          <Icon name="pencil" />
        </Button>
      )}
    </>
  );
}

interface OptionsProps {
  readonly painting: Painting;
  readonly fieldRef: RefObject<HTMLInputElement | null>;
  readonly onLeave: () => void;
}

function SentenceForm({ painting: { typing }, fieldRef, onLeave }: OptionsProps): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    typing.cancel();
    onLeave();
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        typing.placeSentence();
      }}
    >
      <input
        ref={fieldRef}
        type="text"
        class="paint-field"
        aria-label="Sentence"
        placeholder="miau is you"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="enter"
        maxLength={LONGEST_SENTENCE}
        value={typing.textIn('sentence') ?? ''}
        onInput={({ currentTarget }) => typing.setSentence(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button onPress={() => typing.turnSentence()}>
        {typing.down.value ? 'Down' : 'Across'} <Icon name={typing.down.value ? 'down' : 'right'} />
      </Button>
      <Button class="primary" onPress={() => typing.placeSentence()}>
        Place
      </Button>
    </form>
  );
}

/** What goes with the tool in hand. */
export function ToolOptions(props: OptionsProps): VNode {
  const { painting } = props;
  const options = (): VNode => {
    switch (painting.tool.value) {
      case 'type':
        return <SentenceForm {...props} />;
      case 'select':
        return <SelectionOptions painting={painting} />;
      case 'resize':
        return <p>Add or remove rows and columns on any side.</p>;
      default:
        return <BrushOptions painting={painting} />;
    }
  };
  return <div class="paint-options">{options()}</div>;
}
