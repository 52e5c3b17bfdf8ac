import { createHash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/cli';
import { MIB, shell, useHost } from './host';

const open = useHost();
const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const paths = (entries) => entries.map(({ path }) => path);

describe('writing', () => {
  it.each(['../a', '/etc/a', 'a/../../b', '', 'a//b', 'a\0b'])('refuses the name %j', async (path) => {
    await expect((await open()).write([{ path, text: '' }])).rejects.toMatchObject({ code: 'bad-input' });
  });

  it('replaces the links, pipes and folders that a program left', async () => {
    const canary = folderWith({ file: 'untouched' });
    const workspace = await open();
    await shell(workspace, `ln -s ${canary}/file a; ln -s ${canary} b; mkfifo c; mkdir -p d/deep; chmod 0 .`);
    await workspace.write(['a', 'b/file', 'c', 'd'].map((path) => ({ path, text: 'new' })));
    expect((await shell(workspace, 'cat a b/file c d && rm -r *')).stdout).toBe('new'.repeat(4));
    expect(readFileSync(join(canary, 'file'), 'utf8')).toBe('untouched');
  });

  it('names the limit when the files do not fit', async () => {
    const writing = (await open({ diskBytes: 4096 })).write([{ path: 'a', text: 'x'.repeat(8192) }]);
    await expect(writing).rejects.toMatchObject({ code: 'too-large', message: expect.stringContaining('disk') });
  });

  it('copies a folder in with its modes, its odd names and its links as links', async () => {
    const folder = folderWith({ 'bin/tool': '#!/bin/sh\necho ran\n' });
    chmodSync(join(folder, 'bin/tool'), 0o4700);
    symlinkSync(join(folderWith({ secret: 'secret' }), 'secret'), join(folder, 'link'));
    writeFileSync(Buffer.from(`${folder}/odd\xff`, 'latin1'), 'odd\n');
    const workspace = await open();
    await workspace.copyIn(folder, 'in');
    const { stdout } = await shell(
      workspace,
      'cd in; bin/tool; stat -c %a bin/tool; cat odd* link; test -L link && echo link',
    );
    expect(stdout).toBe('ran\n700\nodd\nlink\n');
  });
});

describe('copying out', () => {
  it('takes regular files only, and reports the rest', async () => {
    const [canary, toFolder] = [folderWith({ secret: 'secret' }), folderWith()];
    const workspace = await open();
    await shell(
      workspace,
      `ln -s ${canary}/secret link; ln -s ${canary} folder; mkfifo pipe; mkdir sub; printf a > 'sub/é $x'; printf '\\0' > -b
       touch $'new\\nline' $'bad\\xff'; cp /bin/true tool; chmod 6755 tool`,
    );
    const { files, skipped } = await workspace.collect({ toFolder });
    expect(files.slice(0, 2)).toEqual([
      { path: '-b', sha256: sha256('\0'), bytes: 1 },
      { path: 'sub/é $x', sha256: sha256('a'), bytes: 1, text: 'a' },
    ]);
    expect(paths(skipped)).toEqual(['bad\ufffd', 'folder', 'link', 'new\nline', 'pipe']);
    expect(readdirSync(toFolder, { recursive: true }).sort()).toEqual(['-b', 'sub', 'sub/é $x', 'tool']);
    expect(readFileSync(join(toFolder, 'tool')).equals(readFileSync('/bin/true'))).toBe(true);
    expect(statSync(join(toFolder, 'tool')).mode & 0o7100).toBe(0o100);
  });

  it('leaves out what did not change', async () => {
    const workspace = await open();
    await workspace.write(['same', 'changed'].map((path) => ({ path, text: 'old' })));
    await shell(workspace, 'printf new > changed');
    const { files } = await workspace.collect({ unchanged: { same: sha256('old'), changed: sha256('old') } });
    expect(paths(files)).toEqual(['changed']);
  });

  it('caps depth and apparent size, holes and hard links included', async () => {
    const workspace = await open({ diskBytes: 4 * MIB });
    const deep = 'd/'.repeat(100);
    await shell(workspace, `truncate -s 1T hole; head -c 3M /dev/zero > a; ln a b; mkdir -p ${deep}; touch ${deep}x`);
    const { files, skipped } = await workspace.collect();
    expect([paths(files), paths(skipped)]).toEqual([['a'], ['b', deep.slice(0, 65), 'hole']]);
  });

  it('caps the count, and says how many more there were', async () => {
    const workspace = await open({ diskBytes: 64 * MIB });
    await shell(workspace, `perl -e 'open F, ">$_" for 1 .. 10_150'`);
    const { files, skipped } = await workspace.collect();
    expect([files.length, skipped.length, skipped.at(-1).reason]).toEqual([10_000, 101, '50 more are not listed']);
  });

  it('refuses to write to a folder that is itself a link', async () => {
    const [canary, toFolder] = [folderWith(), join(folderWith(), 'files')];
    symlinkSync(canary, toFolder);
    const workspace = await open();
    await workspace.write([{ path: 'a', text: '' }]);
    await expect(workspace.collect({ toFolder })).rejects.toMatchObject({ code: 'bad-input' });
    expect(readdirSync(canary)).toEqual([]);
  });

  it('follows no link in the folder that it writes to, and removes no link or folder there', async () => {
    const [canary, toFolder] = [folderWith({ file: 'untouched' }), folderWith({ 'c/precious': '' })];
    symlinkSync(join(canary, 'file'), join(toFolder, 'a'));
    symlinkSync(canary, join(toFolder, 'b'));
    const workspace = await open();
    await shell(workspace, 'mkdir b; echo new | tee a b/file c');
    const { files, skipped, setAsideIn } = await workspace.collect({ toFolder });
    expect([paths(files), paths(skipped)]).toEqual(Array(2).fill(['a', 'b/file', 'c']));
    expect(readdirSync(setAsideIn, { recursive: true }).sort()).toEqual(['a', 'b', 'b/file', 'c']);
    expect([readFileSync(join(canary, 'file'), 'utf8'), readdirSync(join(toFolder, 'c'))]).toEqual([
      'untouched',
      ['precious'],
    ]);
  });
});
