# Runs a Go test binary. Prints a line for each test on stdout, without its timing, and the first failure on stderr.
use strict;
use warnings;

$| = 1;
open(my $tests, '-|', shift, '-test.v', @ARGV) or die "$!\n";
my %OUTCOMES = (PASS => 'PASSED', FAIL => 'FAILED', SKIP => 'SKIPPED');
my ($current, $passes, $in_log, @failed, %logs) = ('', 0, 0);
while (my $line = <$tests>) {
  $in_log = $line =~ /^\s+\S+\.go:\d+: / || ($in_log && $line =~ /^ {8}/ && $line !~ /^\s*--- /);
  if ($in_log) {
    $logs{$current} .= $line;
  } elsif ($line =~ s/=== (?:RUN|CONT|NAME|PAUSE) +(\S*)\n//) {
    $current = $1;
    print $line;
  } elsif ($line =~ s/ *--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/$OUTCOMES{$1} $2/) {
    $passes++ if $1 eq 'PASS';
    push @failed, $2 if $1 eq 'FAIL';
    print $line;
  } elsif ($line !~ /^(?:PASS|FAIL)$/) {
    print $line;
  }
}
close $tests;
my $code = $? & 127 ? 128 + ($? & 127) : $? >> 8;

# A panic has another code, and has printed its own trace.
if ($code == 1 && @failed) {
  my ($name) = ((grep { $logs{$_} } @failed), @failed);
  print STDERR "--- FAIL: $name\n", $logs{$name} // '';
} elsif ($code == 0 && !$passes) {
  print STDERR "NoTestsError: no test ran\n";
  $code = 1;
}
exit $code;
