# Moves what arrives on descriptor 3 to descriptor 4, through a pipe. It exits with 0 only if no byte was lost.
use v5.26;
my $SPLICE = 0 + shift;
my ($FROM, $TO, $PIPE_BYTES) = (3, 4, 1 << 20);
my ($F_SETPIPE_SZ, $SPLICE_F_NONBLOCK) = (1031, 2);
my ($IPPROTO_TCP, $TCP_CONGESTION, $SOL_SOCKET, $SO_SNDBUF) = (6, 13, 1, 7);
my $SIOCATMARK = 0x8905;
my ($EAGAIN, $EINVAL, $ENOSYS) = (11, 22, 38);

# Node shares the sockets, so they do not block. Our input ends when Node does.
sub wait_until {
  my ($ready, $descriptor) = @_;
  my %sets = (readable => '', writable => '');
  vec($sets{readable}, 0, 1) = vec($sets{$ready}, $descriptor, 1) = 1;
  select($sets{readable}, $sets{writable}, undef, undef) > 0 && vec($sets{readable}, 0, 1) and exit 1;
}

# Splicing stops at TCP's urgent byte, which a plain read passes over. The pipe is empty then, so Node can go on.
open my $source, '<&=', $FROM or exit 0;

sub is_at_urgent_byte {
  my $answer = pack 'i', 0;
  return ioctl($source, $SIOCATMARK, $answer) && unpack 'i', $answer;
}

sub move {
  my ($from, $to, $bytes, @until) = @_;
  while (1) {
    my $moved = syscall($SPLICE, $from, 0, $to, 0, $bytes, $SPLICE_F_NONBLOCK);
    return $moved if $moved >= 0 || $! != $EAGAIN;
    exit 0 if $from == $FROM && is_at_urgent_byte();
    wait_until(@until);
  }
}

# The target is on this machine, where the pacing of a host that uses BBR would only cost time. If it is no TCP
# socket but a Unix one, its buffer does not grow by itself.
open my $target, '>&=', $TO or exit 0;
setsockopt $target, $IPPROTO_TCP, $TCP_CONGESTION, 'reno' or setsockopt $target, $SOL_SOCKET, $SO_SNDBUF, 2 * $PIPE_BYTES;
pipe my $out, my $in or exit 0;
fcntl $in, $F_SETPIPE_SZ, $PIPE_BYTES;
while (my $held = move($FROM, fileno $in, $PIPE_BYTES, readable => $FROM)) {
  exit($! == $EINVAL || $! == $ENOSYS ? 0 : 1) if $held < 0;
  while ($held > 0) {
    my $sent = move(fileno $out, $TO, $held, writable => $TO);
    $sent > 0 or exit 1;
    $held -= $sent;
  }
}
