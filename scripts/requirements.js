// Like set-up.js, this runs before anything is installed.

/** Whether a version such as `22.11.0` meets `engines` in package.json, which is what the build tools need. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * Whether a system needs an entry of package-lock.json. The tools' native code comes in optional packages, which
 * npm leaves out in silence under a Node that they do not support, so those made for this system are needed too.
 */
export function isNeeded(locked, system) {
  if (!locked.optional) return true;
  const fits = (field) => locked[field]?.includes(system[field]);
  return Boolean(fits('os') && (!locked.cpu || fits('cpu')) && (!locked.libc || fits('libc')));
}
