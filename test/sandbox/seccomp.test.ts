import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { seccompFilter } from '../../src/sandbox/process/seccomp';
import { NUMBERS } from '../../src/sandbox/process/syscalls';

const [ALLOWED, EPERM, ENOSYS, EAFNOSUPPORT] = [0, 1, 38, 97];
const ARCHITECTURES = [
  { name: 'x64', column: 0, audit: 0xc000003e, otherAbi: 0x40000003, header: 'asm/unistd_64.h' },
  { name: 'arm64', column: 1, audit: 0xc00000b7, otherAbi: 0x40000028, header: 'asm-generic/unistd.h' },
];

/** Runs the filter as the kernel would, since no machine here is of both kinds. It gives the errno. */
function verdict(filter, audit, number, words = []) {
  const data = Buffer.alloc(64);
  data.writeUInt32LE(number, 0);
  data.writeUInt32LE(audit, 4);
  words.forEach((word, index) => data.writeBigUInt64LE(BigInt(word), 16 + 8 * index));
  for (let at = 0, loaded = 0; ; at += 8) {
    const [code, value] = [filter.readUInt16LE(at), filter.readUInt32LE(at + 4)];
    if (code === 0x06) return value === 0x7fff0000 ? ALLOWED : value - 0x50000;
    const isTrue = { 0x15: loaded === value, 0x25: loaded > value, 0x45: (loaded & value) !== 0 }[code];
    if (code === 0x20) loaded = data.readUInt32LE(value);
    else at += 8 * filter[at + (isTrue ? 2 : 3)];
  }
}

/** The kernel's own table. The generic one is arm64's. */
function numbersIn(header) {
  const macros = execFileSync('gcc', ['-E', '-dM', '-D__ARCH_WANT_SYS_CLONE3', '-include', header, '-xc', '/dev/null']);
  return Object.fromEntries(
    [...String(macros).matchAll(/ __NR_(\w+) (\d+)$/gm)].map(([, name, n]) => [name, Number(n)]),
  );
}

describe.each(ARCHITECTURES)('the filter for $name', ({ name, column, audit, otherAbi, header }) => {
  const kernel = numbersIn(header);
  const filter = seccompFilter(name, []);

  it("has the kernel's numbers", () => {
    const { fchmodat2, ...ours } = NUMBERS;
    expect(fchmodat2[column]).toBe(kernel.fchmodat2 ?? 452);
    for (const [call, numbers] of Object.entries(ours)) expect(numbers[column], call).toBe(kernel[call]);
  });

  it.each([
    ['read', [], ALLOWED],
    ['getrandom', [], ALLOWED],
    ['clone', [0x3d0f00], ALLOWED],
    ['clone', [0x10000011], EPERM],
    ['unshare', [0x400], ALLOWED],
    ['unshare', [0x20000], EPERM],
    ['clone3', [], ENOSYS],
    ['io_uring_setup', [], ENOSYS],
    ['socket', [1, 1, 0], ALLOWED],
    ['socket', [10, 1, 6], ALLOWED],
    ['socket', [16, 3, 0], ALLOWED],
    ['socket', [16, 3, 12], EAFNOSUPPORT],
    ['socket', [2, 1, 132], EAFNOSUPPORT],
    ['socket', [38, 5, 0], EAFNOSUPPORT],
    ['socket', [2 ** 32 + 40, 1, 0], EAFNOSUPPORT],
    ['ioctl', [0, 0x5401], ALLOWED],
    ['ioctl', [0, 2 ** 32 + 0x5412], EPERM],
    ['personality', [0x40000], ALLOWED],
    ['personality', [0x400000], EPERM],
    ['fchmodat', [0, 0, 0o4755], ALLOWED],
    ...['bpf', 'mount', 'setns', 'ptrace', 'keyctl', 'userfaultfd', 'vhangup'].map((call) => [call, [], EPERM]),
  ])('answers %s%j with errno %i', (call, words, errno) => {
    expect(verdict(filter, audit, kernel[call], words)).toBe(errno);
  });

  it('refuses other ABIs, and calls newer than it knows', () => {
    expect(verdict(filter, otherAbi, kernel.read)).toBe(ENOSYS);
    expect(verdict(filter, audit, 0x40000000 + kernel.read)).toBe(ENOSYS);
    expect(verdict(filter, audit, 467)).toBe(ENOSYS);
  });

  it('refuses set-ID bits where the program writes to the host', () => {
    const strict = seccompFilter(name, ['writesToHost']);
    const answers = [0o755, 0o4755, 0o2755].map((mode) => verdict(strict, audit, kernel.fchmodat, [0, 0, mode]));
    expect(answers).toEqual([ALLOWED, EPERM, EPERM]);
    expect(verdict(strict, audit, kernel.openat, [0, 0, 0o100, 0o4755])).toBe(EPERM);
  });
});
