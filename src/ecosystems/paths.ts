/** Writable during setup, and read-only at the same paths for the snippet. */
export const SHARE = '/sandbox/project';
export const TREE = `${SHARE}/repo`;
export const SETUP_HOME = `${SHARE}/home`;
export const VENV = `${SHARE}/venv`;

/** Where `--with` installs. */
export const PACKAGES = '/sandbox/packages';
