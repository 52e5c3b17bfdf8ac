#!/usr/bin/env bash
# test.sh quick|system [ARGUMENT…]: one of the two sets of tests, from a fresh clone. Arguments go to vitest.
set -euo pipefail
cd "$(dirname "$0")/.."
set=$1
shift

if [ "$set" = system ] && [ "$(id -u)" != 0 ]; then
  echo 'The system tests install packages and run the sandbox as several users. Run them as root:' >&2
  echo "  sudo -E env PATH=\"\$PATH\" npm run test:system" >&2
  exit 1
fi
[ -d node_modules ] || npm ci --ignore-scripts
[ "$set" = quick ] || bash scripts/install-tools.sh
node scripts/bundle.mjs

# A machine that cannot start a sandbox says why here, once. A missing bubblewrap is unpacked into the user's cache.
node dist/cli.js exec --yes true
PATH=$PATH:${XDG_CACHE_HOME:-$HOME/.cache}/echo-sandbox/packages/bubblewrap/usr/bin
exec node_modules/.bin/vitest run --mode "$set" "$@"
