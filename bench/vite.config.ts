import { mergeConfig } from 'vite';
import nodeConfig from '../vite.node.config.ts';

// Built like the package, since a loader that keeps modules apart runs the engine more slowly.
export default mergeConfig(nodeConfig, {
  logLevel: 'warn',
  build: { outDir: 'dist/bench', rolldownOptions: { input: { bench: 'bench/main.ts' } } },
});
