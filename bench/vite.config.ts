import { mergeConfig } from 'vite';
import { dist } from '../scripts/dist.ts';
import nodeConfig from '../vite.node.config.ts';

// Built like the package, since a loader that keeps modules apart runs the engine more slowly.
export default mergeConfig(nodeConfig, {
  logLevel: 'warn',
  // Once bundled, scripts/dist.ts can no longer find the build from where it lies.
  define: { 'process.env.MIAU_DIST': JSON.stringify(dist) },
  ssr: { external: ['@playwright/test', 'vite'] },
  build: {
    outDir: 'dist/bench',
    rolldownOptions: {
      input: {
        bench: 'bench/main.ts',
        'time-call': 'bench/commands/time-call.ts',
        'report-usage': 'bench/commands/report-usage.ts',
      },
    },
  },
});
