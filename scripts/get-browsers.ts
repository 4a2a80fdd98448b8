import { findOnPath, installPackages } from './debian.ts';

/** Debian's package for each command that e2e/webdriver runs. */
const PACKAGES = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' };

function missingPackages(): string[] {
  return Object.entries(PACKAGES).flatMap(([command, name]) => (findOnPath(command) ? [] : [name]));
}

const wanted = missingPackages();
if (wanted.length > 0 && findOnPath('apt-get')) {
  console.log(`Installing Debian's ${wanted.join(', ')}.`);
  installPackages(...wanted);
}
const missing = missingPackages();
if (missing.length > 0) {
  console.error(`The checks in Firefox and WebKit need these Debian packages: ${missing.join(', ')}.`);
  process.exitCode = 1;
}
