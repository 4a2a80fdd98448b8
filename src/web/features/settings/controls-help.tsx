import { Fragment, type VNode } from 'preact';
import { inFirstSet, isSecond } from '../../../play/actions.ts';
import { REMAPPABLE } from '../../../save/settings.ts';
import { PAD_BUTTONS, type PadAction } from '../../platform/input/pad-reading.ts';
import { Button } from '../../ui/button.tsx';
import { useServices } from '../../ui/use-services.ts';
import { actionName, useRemapping } from './use-remapping.ts';

function Keys({ labels }: { labels: readonly string[] }): VNode {
  return (
    <>
      {labels.map((label) => (
        <Fragment key={label}>
          <kbd>{label}</kbd>{' '}
        </Fragment>
      ))}
      {labels.length === 0 && 'No key'}
    </>
  );
}

function padLabel(action?: PadAction): string {
  if (action && isSecond(action)) return `RS ${padLabel(inFirstSet(action))}`;
  return PAD_BUTTONS.find(([, each]) => each === action)?.[2] ?? '–';
}

function Row({
  name,
  action,
  children,
}: {
  name: string;
  action?: PadAction;
  children: VNode | string;
}): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{children}</td>
      <td>{padLabel(action)}</td>
    </tr>
  );
}

/** The keys that work on this keyboard now, each of which can be changed. */
export function ControlsHelp(): VNode {
  const { input, settings } = useServices();
  const { waiting, message, toggle, restore } = useRemapping();
  return (
    <section class="controls-help" aria-label="Controls">
      <p role="status">{message || 'Choose a key to change it.'}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Keys</th>
            <th scope="col">Gamepad</th>
          </tr>
        </thead>
        <tbody>
          {REMAPPABLE.map((action) => (
            <Row key={action} name={actionName(action)} action={action}>
              <Button class={waiting === action ? 'primary' : ''} onPress={() => toggle(action)}>
                <span class="unseen">Change {actionName(action)}: </span>
                {waiting === action ? 'Press a key…' : <Keys labels={input.keyLabels(action)} />}
              </Button>
            </Row>
          ))}
          {(['confirm', 'leave'] as const).map((action) => (
            <Row key={action} name={actionName(action)} action={action}>
              <Keys labels={input.keyLabels(action)} />
            </Row>
          ))}
          <Row name="Reach buttons" action="menu">
            <Keys labels={['Tab']} />
          </Row>
          <Row name="Zoom">
            <Keys labels={['+', '-', '0']} />
          </Row>
        </tbody>
      </table>
      <Button idle={Object.keys(settings.current.value.keys).length === 0} onPress={restore}>
        Restore the usual keys
      </Button>
      <p>
        Swipe on the board to move. Hold a swipe, key or button to repeat it. In menus, a gamepad’s A chooses
        and B goes back.
      </p>
      <p>
        YOU2’s keys move YOU wherever nothing is YOU2. A right stick (RS) or a second gamepad steers YOU2, and
        a switch under the board turns swipes and the D-pad over to it.
      </p>
      <p>
        What is 3D steps forward with up, and turns with left and right. Down passes control to the next 3D
        thing.
      </p>
      <p>Under LEVEL IS AUTO, turns come by themselves. Pause time to play them one by one.</p>
    </section>
  );
}
