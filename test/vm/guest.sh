#!/usr/bin/env bash
# Makes the guest like a hosted runner, and records what each kind of user sees there in /mnt/NAME.{out,err,status}.
set -u
cp -r /mnt/{node,dist,suite} /tmp/
chmod -R a+rX /tmp/{node,dist,suite}
cd /tmp || exit
hostname guest
echo '127.0.0.1 localhost guest' >/etc/hosts
ip link set lo up
echo 'runner:*:1001:1001::/nonexistent:/bin/sh' >>/etc/passwd
echo 'runner ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers

# As systemd leaves it: the runner is a service, in a cgroup that holds processes and so can have no limited children.
cgroups=/sys/fs/cgroup
mkdir -p $cgroups/system.slice/runner.service $cgroups/delegated/shell
echo '+cpu +memory +pids' | tee $cgroups{,/delegated}/cgroup.subtree_control >/dev/null
echo '+memory +pids' >$cgroups/system.slice/cgroup.subtree_control
echo $$ >$cgroups/system.slice/runner.service/cgroup.procs

record() {
  local name=$1 uid=$2
  shift 2
  setpriv --reuid "$uid" --regid "$uid" --clear-groups "$@" </dev/null >"/tmp/$name.out" 2>"/tmp/$name.err"
  echo $? >"/tmp/$name.status"
  cp "/tmp/$name".{out,err,status} /mnt/
}

(
  chown -R 1002 $cgroups/delegated
  echo $BASHPID >$cgroups/delegated/shell/cgroup.procs
  record delegated 1002 ./node dist/cli.js exec --processes 4 perl -e 'for (1 .. 16) { (fork // exit 1) or sleep 60, exit }'
)

echo 0 >/proc/sys/kernel/unprivileged_userns_clone
record denied 1002 ./node dist/cli.js exec true
record sudo 1001 ./node suite/observe.mjs /tmp/dist/cli.js sudo brief
record cgroups 0 find $cgroups -name 'echo-sandbox-*'
record membership 0 cat /proc/self/cgroup
