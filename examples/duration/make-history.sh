#!/usr/bin/env bash
# Makes the repository that the guide uses, in a new folder: this library, with releases, a regression and two fixes.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir "${1:?Name a new folder}"
cd "$1"
export GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=Example GIT_{AUTHOR,COMMITTER}_EMAIL=example@example.com
git init --quiet --initial-branch main --object-format sha1

right_hours='s/seconds > SECONDS/seconds >= SECONDS/'
first_part_only="s/split(' ')/split(' ', 1)/"
month=0
commit() {
  local subject=$1 version=$2 edits=$3
  export GIT_{AUTHOR,COMMITTER}_DATE="2025-0$((++month))-01T12:00:00Z"
  sed "$edits" "$here/index.js" >index.js
  sed "s/1\.2\.0/$version/" "$here/package.json" >package.json
  git add index.js package.json
  git commit --quiet --message "$subject"
}

commit 'Release 1.0.0' 1.0.0 "$right_hours; $first_part_only" && git tag v1.0.0
commit 'Release 1.1.0' 1.1.0 "$right_hours; $first_part_only" && git tag v1.1.0
commit 'Tidy format (#12)' 1.1.0 "$first_part_only"
commit 'Release 1.2.0' 1.2.0 "$first_part_only" && git tag v1.2.0
commit 'Parse every part (#15)' 1.2.0 ''
git switch --quiet --create whole-hours
commit 'Count a whole hour' 1.2.0 "$right_hours"
git switch --quiet main

cp "$here/report.md" "$here/issues.json" .
printf '%s\n' report.md issues.json >>.git/info/exclude
