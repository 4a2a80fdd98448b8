// Stands in for the built node-worker.js when the project runs from source: Node 20 cannot load TypeScript.
import { tsImport } from 'tsx/esm/api';

await tsImport('./node-worker.ts', import.meta.url);
