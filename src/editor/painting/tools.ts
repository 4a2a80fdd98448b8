/** Each tool's name for the author, and its key. */
export const TOOLS = {
  pen: { label: 'Pen', key: 'B' },
  line: { label: 'Line', key: 'L' },
  rectangle: { label: 'Rectangle', key: 'R' },
  fill: { label: 'Fill', key: 'F' },
  eraser: { label: 'Eraser', key: 'E' },
  picker: { label: 'Picker', key: 'I' },
  select: { label: 'Select', key: 'S' },
  type: { label: 'Type', key: 'T' },
  resize: { label: 'Resize', key: 'Z' },
} as const;

export type Tool = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as readonly Tool[];
