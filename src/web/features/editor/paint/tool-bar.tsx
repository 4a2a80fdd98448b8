import type { Signal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_BOARD_SIDE } from '../../../../pack/limits.ts';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { theme } from '../../../platform/storage/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { nameOf } from '../../../ui/wording.ts';
import type { Kit } from './stage.tsx';
import { TOOL_NAMES, TOOLS } from './tools.ts';
import { clipboard, type Workbench } from './workbench.ts';

const LONGEST_SENTENCE = MAX_BOARD_SIDE * 8;

export function ToolBar({ bench }: Pick<Kit, 'bench'>): VNode {
  const group = useId();
  return (
    <div class="paint-tools" role="radiogroup" aria-label="Tool">
      {TOOL_NAMES.map((tool) => {
        const { label, key, icon } = TOOLS[tool];
        return (
          <label key={tool} class="paint-choice" title={`${label} (${key})`}>
            <input
              type="radio"
              name={group}
              aria-label={label}
              aria-keyshortcuts={key}
              checked={bench.tool.value === tool}
              onChange={() => bench.use(tool)}
            />
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            <small aria-hidden="true">{tool === 'rectangle' ? 'Rect' : label}</small>
          </label>
        );
      })}
    </div>
  );
}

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

function BrushOptions({ bench }: Pick<Kit, 'bench'>): VNode {
  const brush = bench.brush.value;
  if (bench.tool.value === 'eraser') {
    return (
      <Toggle
        label="Top only"
        title="Erase only the top of a stack (K, or hold Shift)"
        state={bench.stacking}
      />
    );
  }
  return (
    <>
      <span class="paint-brush" role="img" aria-label={`In hand: ${nameOf(brush)}`}>
        <FigurePicture name={brush.name} type={brush.type} palette={bench.palette} theme={theme.value} />
      </span>
      <Button label={`Heading: ${brush.heading} (H)`} onPress={() => bench.turn()}>
        Heading <Icon name={brush.heading} />
      </Button>
      <Toggle label="Stack" title="Add to what is there (K, or hold Shift)" state={bench.stacking} />
      {bench.tool.value === 'rectangle' && (
        <Toggle label="Solid" title="Fill the rectangle" state={bench.solid} />
      )}
    </>
  );
}

function SelectionOptions({ bench }: Pick<Kit, 'bench'>): VNode {
  return (
    <>
      <Button onPress={() => bench.copy()}>Copy</Button>
      <Button onPress={() => bench.cut()}>Cut</Button>
      <Button idle={clipboard.value === null} onPress={() => bench.paste()}>
        Paste
      </Button>
      <Button onPress={() => bench.turn()}>Turn</Button>
      <Toggle label="Stack" title="Move and paste on top of what is there (K)" state={bench.stacking} />
      <Button label="Erase the selection" onPress={() => bench.clear()}>
        <Icon name="bin" />
      </Button>
    </>
  );
}

interface OptionsProps {
  readonly bench: Workbench;
  readonly fieldRef: RefObject<HTMLInputElement | null>;
  readonly onLeave: () => void;
}

function SentenceForm({ bench, fieldRef, onLeave }: OptionsProps): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    bench.cancelTyping();
    onLeave();
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        bench.place();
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
        value={bench.typed('sentence') ?? ''}
        onInput={({ currentTarget }) => bench.typeSentence(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Button onPress={() => bench.turnSentence()}>
        {bench.down.value ? 'Down' : 'Across'} <Icon name={bench.down.value ? 'down' : 'right'} />
      </Button>
      <Button class="primary" onPress={() => bench.place()}>
        Place
      </Button>
    </form>
  );
}

/** What goes with the tool in hand. */
export function ToolOptions(props: OptionsProps): VNode {
  const { bench } = props;
  const options = (): VNode => {
    switch (bench.tool.value) {
      case 'type':
        return <SentenceForm {...props} />;
      case 'select':
        return <SelectionOptions bench={bench} />;
      case 'resize':
        return <p>Add or remove rows and columns on any side.</p>;
      default:
        return <BrushOptions bench={bench} />;
    }
  };
  return <div class="paint-options">{options()}</div>;
}

export function ZoomButtons({ easel }: Pick<Kit, 'easel'>): VNode {
  const whole = easel.camera.value === null;
  return (
    <div class="paint-zoom">
      <Button label="Zoom out" idle={whole} onPress={() => easel.zoom(-1)}>
        −
      </Button>
      <Button label="Fit the board" idle={whole} onPress={() => (easel.camera.value = null)}>
        Fit
      </Button>
      <Button label="Zoom in" onPress={() => easel.zoom(1)}>
        +
      </Button>
    </div>
  );
}
