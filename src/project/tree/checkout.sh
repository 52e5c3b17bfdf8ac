# shellcheck shell=sh disable=SC2016
# Makes the tree and its .git from a snapshot. It runs in the sandbox, since the tree is hostile.
# Argument: the project's folder.
set -eu
export snapshot="$PWD/snapshot"
mkdir home
# A work tree is there already.
if [ -d repo ]; then export reset=--mixed; else export reset=--hard; fi
mkdir -p repo
cd repo

# Git 3.0 has other defaults for both. Older versions ignore a variable, and would refuse the option.
export GIT_DEFAULT_HASH=sha1 GIT_DEFAULT_REF_FORMAT=files
if [ ! -s "$snapshot/parts" ]; then git init --quiet --template=; fi

xargs -0 -r -n3 -a "$snapshot/parts" sh -euc '
  part=$snapshot/$1 commit=$2
  cd "$3"
  if [ ${#commit} = 64 ]; then GIT_DEFAULT_HASH=sha256; fi
  git init --quiet --template=
  # The files then still count as unchanged after they have been through the cache.
  git config core.checkStat minimal
  git config core.trustCtime false
  mv "$part"/pack/* .git/objects/pack/
  for file in packed-refs shallow; do
    if [ -s "$part/$file" ]; then mv "$part/$file" .git/; fi
  done
  git update-ref --no-deref HEAD "$commit"
  git reset --quiet "$reset"' sh
git checkout-index -z --stdin <"$snapshot/sparse"
xargs -0 -r -n2 -a "$snapshot/lfs" sh -euc 'cat "$snapshot/$1" >"$2"; rm "$snapshot/$1"' sh
rm -r "$snapshot"

if [ ! -d "./$1" ]; then
  echo "This commit has no folder $1, which project.path names." >&2
  exit 1
fi
