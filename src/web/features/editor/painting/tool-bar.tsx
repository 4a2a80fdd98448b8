import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { type Tool, TOOL_NAMES, TOOLS } from '../../../../editor/painting/tools.ts';
import { Choice } from './choice.tsx';
import './tool-bar.css';

/** Strokes on a 24 by 24 grid. They are not among the page's icons, which are in the first load. */
const ICONS: Record<Tool, string> = {
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  line: 'M5 19L19 5',
  rectangle: 'M4 6h16v12H4z',
  fill: 'M8 3l9 9-7 7-7-7 7-7M3.5 12H17M20 16.5c-2 3-1 4 0 4s2-1 0-4',
  eraser: 'M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5l6.5 6.5',
  picker: 'M12 6l6 6M14 8l3.5-3.5 2 2L16 10M13 8l-8 8-1 4 4-1 8-8',
  select: 'M4 7V4h3M17 4h3v3M20 17v3h-3M7 20H4v-3M11 4h2M11 20h2M4 11v2M20 11v2',
  type: 'M5 8V5h14v3M12 5v14M9 19h6',
  resize: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6',
};

export function ToolBar({ painting }: { painting: Painting }): VNode {
  const name = useId();
  return (
    <div class="paint-tools" role="radiogroup" aria-label="Tool">
      {TOOL_NAMES.map((tool) => {
        const { label, key } = TOOLS[tool];
        const radio = {
          name,
          'aria-label': label,
          'aria-keyshortcuts': key,
          checked: painting.tool.value === tool,
          onChange: () => painting.use(tool),
        };
        return (
          <Choice key={tool} title={`${label} (${key})`} radio={radio}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[tool]} />
            </svg>
            <small aria-hidden="true">{tool === 'rectangle' ? 'Rect' : label}</small>
          </Choice>
        );
      })}
    </div>
  );
}
