/**
 * Node cannot make the system calls that a sandbox needs, and a chain of unshare, mount, nsenter, setpriv, taskset and
 * prlimit costs more than bubblewrap does. Perl can make them, and is part of every Debian and Ubuntu system.
 */
export const PERL = '/usr/bin/perl';

export type Architecture = 'x64' | 'arm64';

/** Each call's number on x64, then on arm64 if it has the call. */
// prettier-ignore
export const NUMBERS = {
  acct: [163, 89], add_key: [248, 217], bpf: [321, 280], capset: [126, 91], chmod: [90], chroot: [161, 51],
  clock_settime: [227, 112], clone: [56, 220], clone3: [435, 435], close: [3, 57], creat: [85],
  delete_module: [176, 106], dup3: [292, 24], fanotify_init: [300, 262], fchmod: [91, 52], fchmodat: [268, 53],
  fchmodat2: [452, 452], finit_module: [313, 273], fsconfig: [431, 431], fsmount: [432, 432], fsopen: [430, 430],
  fspick: [433, 433], getrandom: [318, 278], init_module: [175, 105], io_uring_enter: [426, 426],
  io_uring_register: [427, 427], io_uring_setup: [425, 425], ioctl: [16, 29], ioperm: [173], iopl: [172],
  kcmp: [312, 272], kexec_file_load: [320, 294], kexec_load: [246, 104], keyctl: [250, 219], migrate_pages: [256, 238],
  mknod: [133], mknodat: [259, 33], modify_ldt: [154], mount: [165, 40], mount_setattr: [442, 442],
  move_mount: [429, 429], move_pages: [279, 239], name_to_handle_at: [303, 264], open: [2],
  open_by_handle_at: [304, 265], open_tree: [428, 428], openat: [257, 56], openat2: [437, 437],
  perf_event_open: [298, 241], personality: [135, 92], pidfd_getfd: [438, 438], pivot_root: [155, 41],
  prctl: [157, 167], prlimit64: [302, 261], process_vm_readv: [310, 270], process_vm_writev: [311, 271],
  ptrace: [101, 117], quotactl: [179, 60], quotactl_fd: [443, 443], reboot: [169, 142],
  request_key: [249, 218], rt_sigprocmask: [14, 135], sched_setaffinity: [203, 122],
  setgroups: [116, 159],
  setns: [308, 268], setresgid: [119, 149], setresuid: [117, 147], setsid: [112, 157], settimeofday: [164, 170],
  signalfd4: [289, 74], socket: [41, 198], socketpair: [53, 199], swapoff: [168, 225], swapon: [167, 224],
  syslog: [103, 116], umount2: [166, 39], unshare: [272, 97], uselib: [134], userfaultfd: [323, 282],
  vhangup: [153, 58],
} satisfies Record<string, [number, number?]>;

export type SyscallName = keyof typeof NUMBERS;

export function syscallNumber(name: SyscallName, architecture: string = process.arch): number | undefined {
  return NUMBERS[name][architecture === 'x64' ? 0 : 1];
}
