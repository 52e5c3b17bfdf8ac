# shellcheck shell=bash
# shellcheck shell=bash
# Bash seeds RANDOM afresh from the clock in every subshell. So it becomes a plain variable that each command moves on.
unset RANDOM
__seed=1
set -o functrace
trap '__seed=$(((__seed * 1103515245 + 12345) % 2147483648)) RANDOM=$((__seed >> 16))' DEBUG
