// WebKit lacks this symbol. quickjs-wasi names methods by it as it loads, and needs them to report any error.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for('Symbol.dispose');
