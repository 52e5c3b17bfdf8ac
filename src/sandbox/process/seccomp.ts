import { type Architecture, type SyscallName, syscallNumber } from './syscalls';

const [EPERM, ENOSYS, EAFNOSUPPORT] = [1, 38, 97];

/** Calls that fail with `errno`: always, or when the low 32 bits of one argument meet a condition. */
interface Rule {
  calls: SyscallName[];
  errno: number;
  when?: { argument: number } & ({ hasBitOf: number } | { isOneOf: number[] } | { isNoneOf: number[] });
}

const INIT_PID = 1;
const NEW_NAMESPACES = 0x7e020000;
const NEW_TIME_NAMESPACE = 0x80;
const [TIOCSTI, TIOCLINUX, TIOCSETD] = [0x5412, 0x541c, 0x5423];
const [AF_UNIX, AF_INET, AF_INET6, AF_NETLINK, NETLINK_ROUTE] = [1, 2, 10, 16, 0];
const [IPPROTO_ICMP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_ICMPV6] = [1, 6, 17, 58];
const [PER_LINUX, ADDR_NO_RANDOMIZE, ASK_PERSONALITY] = [0, 0x40000, 0xffffffff];

// prettier-ignore
const RULES: Rule[] = [
  // In a user namespace of its own a program has every capability, and with them most of the kernel's code.
  { calls: ['clone'], errno: EPERM, when: { argument: 0, hasBitOf: NEW_NAMESPACES } },
  { calls: ['unshare'], errno: EPERM, when: { argument: 0, hasBitOf: NEW_NAMESPACES | NEW_TIME_NAMESPACE } },
  { calls: ['setns'], errno: EPERM },
  // Its flags are in memory, which a filter cannot read. The C library falls back to clone.
  { calls: ['clone3'], errno: ENOSYS },
  // It makes system calls that no filter sees, and so opens vsock sockets.
  { calls: ['io_uring_setup', 'io_uring_enter', 'io_uring_register'], errno: ENOSYS },
  // No network namespace confines vsock, and the rare families and protocols load modules of the host's kernel.
  { calls: ['socket', 'socketpair'], errno: EAFNOSUPPORT, when: { argument: 0, isNoneOf: [AF_UNIX, AF_INET, AF_INET6, AF_NETLINK] } },
  { calls: ['socket'], errno: EAFNOSUPPORT, when: { argument: 2, isNoneOf: [NETLINK_ROUTE, IPPROTO_ICMP, IPPROTO_TCP, IPPROTO_UDP, IPPROTO_ICMPV6] } },
  // They type into a terminal, or load a line discipline.
  { calls: ['ioctl'], errno: EPERM, when: { argument: 1, isOneOf: [TIOCSTI, TIOCLINUX, TIOCSETD] } },
  // They reach into another process.
  { calls: ['ptrace', 'process_vm_readv', 'process_vm_writev', 'kcmp', 'pidfd_getfd', 'move_pages', 'migrate_pages'], errno: EPERM },
  // Init has the program's user, and limits set on it could keep it from reporting.
  { calls: ['prlimit64'], errno: EPERM, when: { argument: 0, isOneOf: [INIT_PID] } },
  // Keyrings belong to a user, not to a namespace.
  { calls: ['add_key', 'request_key', 'keyctl'], errno: EPERM },
  // The usual tools of kernel exploits.
  { calls: ['bpf', 'perf_event_open', 'userfaultfd', 'modify_ldt', 'uselib', 'fanotify_init'], errno: EPERM },
  { calls: ['personality'], errno: EPERM, when: { argument: 0, isNoneOf: [PER_LINUX, ADDR_NO_RANDOMIZE, ASK_PERSONALITY] } },
  // They change the file tree, or open a file from outside it.
  { calls: ['mount', 'umount2', 'pivot_root', 'chroot', 'open_tree', 'move_mount', 'mount_setattr'], errno: EPERM },
  { calls: ['fsopen', 'fsconfig', 'fsmount', 'fspick', 'name_to_handle_at', 'open_by_handle_at'], errno: EPERM },
  // They administer the machine, or read its log.
  { calls: ['init_module', 'finit_module', 'delete_module', 'kexec_load', 'kexec_file_load', 'reboot', 'syslog', 'acct'], errno: EPERM },
  { calls: ['swapon', 'swapoff', 'quotactl', 'quotactl_fd', 'settimeofday', 'clock_settime', 'iopl', 'ioperm', 'vhangup'], errno: EPERM },
];

const SET_ID_BITS = 0o6000;

const OPTIONAL_RULES = {
  // Programs then read /dev/urandom, over which lies a fixed file.
  fixedRandomness: [{ calls: ['getrandom'], errno: ENOSYS }],
  // A set-user-ID file left in a folder of the host would run there as that folder's owner.
  writesToHost: [
    { calls: ['chmod', 'fchmod', 'creat', 'mknod'], errno: EPERM, when: { argument: 1, hasBitOf: SET_ID_BITS } },
    { calls: ['fchmodat', 'fchmodat2', 'open', 'mknodat'], errno: EPERM, when: { argument: 2, hasBitOf: SET_ID_BITS } },
    { calls: ['openat'], errno: EPERM, when: { argument: 3, hasBitOf: SET_ID_BITS } },
    { calls: ['openat2'], errno: ENOSYS },
  ],
} satisfies Record<string, Rule[]>;

export type FilterOption = keyof typeof OPTIONAL_RULES;

/** fchmodat2. What came later has not been judged, and programs expect it to be missing. x32 calls are higher too. */
const LAST_KNOWN_CALL = 452;
const AUDIT_ARCH = { x64: 0xc000003e, arm64: 0xc00000b7 };
const [LOAD, IF_EQUAL, IF_ABOVE, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x25, 0x45, 0x06];
const [NUMBER_AT, ARCH_AT, ARGUMENTS_AT] = [0, 4, 16];
const [ALLOW, FAIL_WITH] = [0x7fff0000, 0x50000];

type Instruction = [code: number, value: number, skipIfTrue?: number, skipIfFalse?: number];

/** The filter as classic BPF, which is what bubblewrap's --seccomp reads. */
export function seccompFilter(architecture: Architecture, options: FilterOption[]): Buffer {
  const rules: Rule[] = [...RULES, ...options.flatMap((option): Rule[] => OPTIONAL_RULES[option])];
  const program: Instruction[] = [
    // Another ABI, such as i386, gives the same calls other numbers.
    [LOAD, ARCH_AT],
    [IF_EQUAL, AUDIT_ARCH[architecture], 1, 0],
    [RETURN, FAIL_WITH | ENOSYS],
    [LOAD, NUMBER_AT],
    [IF_ABOVE, LAST_KNOWN_CALL, 0, 1],
    [RETURN, FAIL_WITH | ENOSYS],
    ...rules.flatMap((rule) => compile(rule, architecture)),
    [RETURN, ALLOW],
  ];
  const bytes = new DataView(new ArrayBuffer(8 * program.length));
  program.forEach(([code, value, skipIfTrue = 0, skipIfFalse = 0], index) => {
    bytes.setUint32(8 * index, code | (skipIfTrue << 16) | (skipIfFalse << 24), true);
    bytes.setUint32(8 * index + 4, value, true);
  });
  return Buffer.from(bytes.buffer);
}

/** Each rule starts and ends with the call's number loaded. */
function compile({ calls, errno, when }: Rule, architecture: Architecture): Instruction[] {
  const numbers = calls.flatMap((name) => syscallNumber(name, architecture) ?? []);
  const fail: Instruction[] = [[RETURN, FAIL_WITH | errno]];
  if (!when) return ifOneOf(numbers, fail);
  return ifOneOf(numbers, [[LOAD, ARGUMENTS_AT + 8 * when.argument], ...ifMet(when, fail), [LOAD, NUMBER_AT]]);
}

function ifMet(when: NonNullable<Rule['when']>, body: Instruction[]): Instruction[] {
  if ('hasBitOf' in when) return [[IF_ANY_BIT, when.hasBitOf, 0, body.length], ...body];
  if ('isOneOf' in when) return ifOneOf(when.isOneOf, body);
  const last = when.isNoneOf.length - 1;
  return [...when.isNoneOf.map((value, index): Instruction => [IF_EQUAL, value, last - index + body.length]), ...body];
}

function ifOneOf(values: number[], body: Instruction[]): Instruction[] {
  const last = values.length - 1;
  const tests = values.map((value, at): Instruction => [IF_EQUAL, value, last - at, at === last ? body.length : 0]);
  return [...tests, ...body];
}
