/** A pack with more has a fault in a helper, which the first few show. */
const MOST_LOSSES = 100;

/**
 * Runs inside the sandbox. It calls the mod, and gives a function that writes the exports as JSON, beside the
 * JSON of the losses: the `path` of each value that JSON left out or changed, and `what` it was. A field that is
 * `undefined` counts as left out on purpose.
 */
export const RUNNER = `(function (mod) {
  const { stringify } = JSON;
  const { keys, hasOwn, getPrototypeOf, prototype: plain } = Object;
  const { isArray } = Array;
  const tagOf = Function.prototype.call.bind(plain.toString);
  const ignore = () => {};
  globalThis.console = { log: ignore, info: ignore, debug: ignore, warn: ignore, error: ignore };
  const module = { exports: {} };
  const { exports } = module;
  mod.call(exports, module, exports, () => {
    throw new Error('a pack cannot use require: write everything that it needs in this one file');
  });

  const losses = [];
  const holders = [];
  const steps = [];
  function lose(what, ...last) {
    if (losses.length < ${MOST_LOSSES}) losses.push({ path: [...steps, ...last].slice(1), what });
  }

  function inspect(object, step) {
    const tag = tagOf(object).slice(8, -1);
    if (isArray(object)) {
      // The result of a regular expression carries the last three.
      for (const key of keys(object).slice(object.length)) {
        if (!['index', 'input', 'groups'].includes(key)) lose('named entry', step, key);
      }
    } else if (!['Object', 'String', 'Number', 'Boolean'].includes(tag)) {
      lose(tag, step);
    } else if (getPrototypeOf(object) !== plain) {
      for (const key in object) {
        if (!hasOwn(object, key) && typeof object[key] !== 'function') lose('inherited', step, key);
      }
    }
  }

  function watch(key, value) {
    while (holders.length > 0 && holders[holders.length - 1] !== this) {
      holders.pop();
      steps.pop();
    }
    const step = isArray(this) ? +key : key;
    const type = typeof value;
    if (type === 'object' && value !== null) {
      inspect(value, step);
      holders.push(value);
      steps.push(step);
    } else if (type === 'function' || type === 'symbol' || type === 'bigint') {
      lose(type, step);
      return undefined;
    } else if (type === 'number' ? value - value !== 0 : type === 'undefined' && step !== key) {
      lose(String(value), step);
    } else if (type === 'string' && this[key] instanceof Date) {
      lose('Date', step);
    }
    return value;
  }

  return () => {
    const json = stringify(module.exports, watch);
    steps.length = 0;
    for (const key of keys(exports)) {
      if (module.exports?.[key] === undefined && exports[key] !== undefined) lose('replaced', '', key);
    }
    return { json, losses: stringify(losses) };
  };
})`;
