import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { DATA_SLOT, HEAD_SLOT, NOTICES_ID, TEMPLATE_FILE } from '../src/save/page.ts';

const WEB = join(import.meta.dirname, '..', 'src', 'web');

/** A page on disk can start a worker only from code that it holds. */
export function inlineWorkers(): Plugin {
  const start = /new Worker\(new URL\('(.+?)', import\.meta\.url\), \{ type: 'module' \}\)/;
  return {
    name: 'miau:inline-workers',
    enforce: 'pre',
    transform(code) {
      const file = start.exec(code)?.[1];
      return file && `import Inline from '${file}?worker&inline';\n${code.replace(start, 'new Inline()')}`;
    },
  };
}

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function page(script: string, style: string, notices: string): string {
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'worker-src blob:',
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const icon = readFileSync(join(WEB, 'ui', 'icon.svg'), 'base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark light">
${HEAD_SLOT}
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<noscript>MIAU needs JavaScript.</noscript>
<pre id="${NOTICES_ID}" hidden>${notices.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>
${DATA_SLOT}
<script type="module">${script}</script>
</body>
</html>
`;
}

/** Folds the whole build, with its licences, into one file. */
export function exportTemplate(): Plugin {
  return {
    name: 'miau:export-template',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        let [script, style, notices] = ['', '', ''];
        for (const [name, file] of Object.entries(bundle)) {
          const text = file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
          if (file.type === 'chunk' && file.isEntry) script = text;
          else if (name.endsWith('.css')) style += text;
          else if (/^(LICENSE|NOTICE|licenses\/)/.test(name)) notices += `==== ${name} ====\n\n${text}\n\n`;
          else
            this.error(
              `An exported page cannot load ${name}: keep what asks for it out of src/web/app/exported.tsx.`,
            );
          delete bundle[name];
        }
        // Either would change where the browser takes the script to end.
        script = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
        this.emitFile({ type: 'asset', fileName: TEMPLATE_FILE, source: page(script, style, notices) });
      },
    },
  };
}
