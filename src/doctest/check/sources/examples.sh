# shellcheck shell=bash
# Notes on stderr each command that fails: \037 and 1 where `set -e` would stop, or \037 and 0 in a pipeline or a subshell.
[[ ${__report-} ]] || exec {__report}>&2
set -o errtrace -o functrace
trap '[[ $BASH_COMMAND == "(("* ]] || printf "\037%d" $((BASH_SUBSHELL == 0)) >&"$__report"' ERR
# 141 is SIGPIPE, which `yes | head` gives.
trap '[[ "${PIPESTATUS[*]/#141/0}" != *[1-9]*" "* ]] || printf "\037%d" 0 >&"$__report"' DEBUG

# A command after the last one lets the trap see that one's pipeline.
__end() { return "$1"; }

__save() {
  local __name
  for __name in $(compgen -v); do
    case $__name in
      BASH* | COMP_* | EPOCH* | *UID | PPID | SHELLOPTS | SHLVL | *RANDOM | SECONDS | LINENO | _ | __*) ;;
      FUNCNAME | GROUPS | PIPESTATUS | DIRSTACK | HISTCMD | PWD) ;;
      *) declare -p "$__name" ;;
    esac
  done
  declare -f
  alias -p
}
