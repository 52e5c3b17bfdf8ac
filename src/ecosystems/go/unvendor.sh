# shellcheck shell=sh
# Go reads only the main module's vendor folder, so this makes each vendored module one that `replace` can name.
# Argument: a folder for them. It prints their paths.
set -eu
[ -f vendor/modules.txt ] || exit 0
cp -RL vendor "$1"
while read -r mark name rest; do
  if [ "$mark" = '#' ]; then
    module=$name
    mkdir -p "$1/$module"
    echo "module $module" >"$1/$module/go.mod"
    echo "$module"
  elif [ "$mark" = '##' ]; then
    case "$name $rest" in *'go '*) printf 'module %s\ngo %s\n' "$module" "${rest##* }" >"$1/$module/go.mod" ;; esac
  fi
done <vendor/modules.txt
