import { mkdtempSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** A socket's whole path must fit in 108 bytes. */
const MAX_PARENT_BYTES = 50;

interface Folder {
  path: string;
  remove: () => void;
}

const open = new Set<string>();
process.on('exit', () => open.forEach(remove));

/** A folder that only this user can enter, which goes when this process does at the latest. */
export function privateFolder(): Folder {
  const parent = resolve(tmpdir());
  // By this name the next sandbox removes the folder, should this process be killed.
  const prefix = `echo-sandbox-${readlinkSync('/proc/self/ns/pid').replace(/\D/g, '')}-${process.pid}-`;
  const path = mkdtempSync(join(Buffer.byteLength(parent) > MAX_PARENT_BYTES ? '/tmp' : parent, prefix));
  open.add(path);
  return { path, remove: () => remove(path) };
}

function remove(path: string): void {
  open.delete(path);
  rmSync(path, { recursive: true, force: true });
}
