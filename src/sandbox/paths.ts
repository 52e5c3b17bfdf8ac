/** Where things are inside every sandbox. Tracebacks show these paths, so they never change. */
export const WORK = '/sandbox/work';
export const HOME = '/sandbox/home';
export const SHARED_MEMORY = '/dev/shm';
/** The loopback port that leads to the bridge. */
export const BRIDGE_PORT = 3128;
