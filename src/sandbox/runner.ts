import { MAX_OUTPUT_BYTES } from './limits.ts';
import { REQUIRE_ERROR } from './types.ts';

/** A pack with more has a fault in a helper, which the first few show. */
const MOST_LOSSES = 100;

/**
 * Runs inside the sandbox. It calls the mod, and gives a function that writes the exports as JSON, beside the
 * JSON of the losses: the `path` of each value that JSON left out or changed, and `what` it was. A field that is
 * `undefined` counts as left out on purpose.
 */
export const RUNNER = `(function (mod) {
  const { stringify } = JSON;
  const { keys, hasOwn, prototype: plain } = Object;
  const { isArray } = Array;
  const tagOf = Function.prototype.call.bind(plain.toString);
  const ignore = () => {};
  globalThis.console = { log: ignore, info: ignore, debug: ignore, warn: ignore, error: ignore };
  const module = { exports: {} };
  const { exports } = module;
  mod.call(exports, module, exports, () => {
    throw Object.assign(new Error('require is not available'), { name: '${REQUIRE_ERROR}' });
  });

  const losses = [];
  function lose(what, path) {
    if (losses.length < ${MOST_LOSSES}) losses.push({ path, what });
  }

  function inspectList(list, path) {
    for (let i = 0; i < list.length; i++) {
      if (typeof list[i] !== 'string') inspect(list[i], [...path, i]);
    }
    for (const key of keys(list).slice(list.length)) {
      // The result of a regular expression carries these.
      if (!['index', 'input', 'groups'].includes(key)) lose('named entry', [...path, key]);
    }
  }

  function inspectObject(object, path) {
    const tag = tagOf(object).slice(8, -1);
    if (tag === 'String' || (tag !== 'Date' && typeof object.toJSON === 'function')) return;
    if (!['Object', 'Number', 'Boolean'].includes(tag)) return lose(tag, path);
    for (const key in object) {
      const value = object[key];
      if (value === undefined) continue;
      if (hasOwn(object, key)) inspect(value, [...path, key]);
      else if (typeof value !== 'function') lose('inherited', [...path, key]);
    }
  }

  function inspect(value, path) {
    const type = typeof value;
    if (isArray(value)) inspectList(value, path);
    else if (type === 'object' && value !== null) inspectObject(value, path);
    else if (type === 'function' || type === 'symbol') lose(type, path);
    else if (type === 'undefined' || (type === 'number' && !isFinite(value))) lose(String(value), path);
  }

  return () => {
    // This comes first, since it refuses a cycle.
    const json = stringify(module.exports);
    if (json?.length <= ${MAX_OUTPUT_BYTES}) inspect(module.exports, []);
    for (const key of keys(exports)) {
      if (module.exports?.[key] === undefined && exports[key] !== undefined) lose('replaced', [key]);
    }
    return { json, losses: stringify(losses) };
  };
})`;
