// Stands in for the built solve-worker.js when the project runs from source: Node 20 cannot load TypeScript.
import { tsImport } from 'tsx/esm/api';

await tsImport('./solve-worker.ts', import.meta.url);
