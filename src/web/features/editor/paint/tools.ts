interface ToolInfo {
  readonly label: string;
  readonly key: string;
  /** Strokes on a 24 by 24 grid. */
  readonly icon: string;
}

export const TOOL_NAMES = [
  'pen',
  'line',
  'rectangle',
  'fill',
  'eraser',
  'picker',
  'select',
  'type',
  'resize',
] as const;

export type Tool = (typeof TOOL_NAMES)[number];

export const TOOLS: Record<Tool, ToolInfo> = {
  pen: { label: 'Pen', key: 'B', icon: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4' },
  line: { label: 'Line', key: 'L', icon: 'M5 19L19 5' },
  rectangle: { label: 'Rectangle', key: 'R', icon: 'M4 6h16v12H4z' },
  fill: { label: 'Fill', key: 'F', icon: 'M8 3l9 9-7 7-7-7 7-7M3.5 12H17M20 16.5c-2 3-1 4 0 4s2-1 0-4' },
  eraser: { label: 'Eraser', key: 'E', icon: 'M20 20H8l-4.5-4.5L14 5l6.5 6.5L12 20M8.5 10.5l6.5 6.5' },
  picker: { label: 'Picker', key: 'I', icon: 'M12 6l6 6M14 8l3.5-3.5 2 2L16 10M13 8l-8 8-1 4 4-1 8-8' },
  select: {
    label: 'Select',
    key: 'S',
    icon: 'M4 7V4h3M17 4h3v3M20 17v3h-3M7 20H4v-3M11 4h2M11 20h2M4 11v2M20 11v2',
  },
  type: { label: 'Type', key: 'T', icon: 'M5 8V5h14v3M12 5v14M9 19h6' },
  resize: { label: 'Resize', key: 'Z', icon: 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6' },
};
