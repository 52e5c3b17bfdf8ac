/** Writable during setup, and read-only at the same paths for the snippet. */
export const SHARE = '/sandbox/project';
export const TREE = `${SHARE}/repo`;
export const SETUP_HOME = `${SHARE}/home`;
export const VENV = `${SHARE}/venv`;
/** In SHARE: the log of a build that failed and still counts. */
export const FAILED_BUILD = 'failed-build.log';

/** Where `--with` installs. */
export const PACKAGES = '/sandbox/packages';
