import { lstatSync, readdirSync, readFileSync, readlinkSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { currentUser } from './machine/identity';
import { orNothing } from '../receipt/error';

const ABANDONED_AFTER_MS = 60_000;

function pidNamespace(): string {
  return readlinkSync('/proc/self/ns/pid').replace(/\D/g, '');
}

/** How our cgroups and temporary folders start their names. It says whose they are, so the abandoned can be told. */
export function ownName(): string {
  return `echo-sandbox-${pidNamespace()}-${process.pid}-`;
}

/**
 * Removes the cgroups of a process that was killed together with its launcher. The owner of one from another container
 * cannot be seen, so that goes by its age; the kernel refuses while it holds a process.
 */
export function sweepCgroups(folder: string): void {
  sweep(folder, (path, hasEnded) => {
    if (hasEnded ?? lstatSync(path).ctimeMs < Date.now() - ABANDONED_AFTER_MS) rmdirSync(path);
  });
}

export function sweepTemporaryFolders(): void {
  sweep(tmpdir(), (path, hasEnded) => {
    if (hasEnded && lstatSync(path).uid === currentUser().uid) rmSync(path, { recursive: true });
  });
}

export function removeOwnTemporaryFolders(): void {
  sweep(tmpdir(), (path) => {
    if (basename(path).startsWith(ownName())) rmSync(path, { recursive: true });
  });
}

function sweep(folder: string, remove: (path: string, hasEnded: boolean | undefined) => void): void {
  for (const name of orNothing(() => readdirSync(folder)) ?? []) {
    const [, namespace, pid] = /^echo-sandbox-(\d{10})-(\d+)-/.exec(name) ?? [];
    if (pid) orNothing(() => remove(`${folder}/${name}`, namespace === pidNamespace() ? !isAlive(pid) : undefined));
  }
}

function isAlive(pid: string): boolean {
  return /\) [^Z] [^)]*$/.test(orNothing(() => readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? '');
}
