#!/usr/bin/env bash
# Installs what the tests need and this machine lacks: Debian packages, and conda-forge programs in a folder of their own.
set -euo pipefail
tools=${XDG_CACHE_HOME:-$HOME/.cache}/echo-sandbox-tests

packages=(
  bubblewrap sudo util-linux iproute2 procps git curl jq openssl ca-certificates brotli cmark-gfm tmux socat tzdata gawk
  python3 python3-venv python3-pip python3-pytest python3-matplotlib ruby perl php-cli lua5.4 sqlite3 tcl gcc g++ make libc6-dev
  libssl-dev libfaketime ripgrep qemu-system-x86 busybox-static cpio xz-utils junit4 junit5 cmake maven
)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v cargo >/dev/null || packages+=(cargo rustc)

missing=()
for package in "${packages[@]}"; do
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
done
if [ ${#missing[@]} -gt 0 ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
fi

conda_forge() {
  local prefix=$tools/envs/$1
  shift
  [ -e "$prefix/.complete" ] && return
  command -v micromamba >/dev/null || {
    echo 'The tests take act, Go and more versions of Python and Node from conda-forge. Install micromamba first.' >&2
    exit 1
  }
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null
  touch "$prefix/.complete"
}

# Laid out as a hosted runner's tool cache is: NAME/VERSION/ARCHITECTURE.
cached() {
  local name=$1 environment=$2 program=$3 version architecture
  version=$("$tools/envs/$environment/bin/$program" --version | grep -oE '[0-9]+(\.[0-9]+){2}')
  architecture=$(node -p process.arch)
  mkdir -p "$tools/toolcache/$name/$version"
  ln -sfn "$tools/envs/$environment" "$tools/toolcache/$name/$version/$architecture"
  touch "$tools/toolcache/$name/$version/$architecture.complete"
}

mkdir -p "$tools/bin"
conda_forge workflows act actionlint zizmor shellcheck
ln -sf "$tools"/envs/workflows/bin/{act,actionlint,zizmor,shellcheck} "$tools/bin/"
conda_forge uv uv
ln -sf "$tools/envs/uv/bin/uv" "$tools/bin/"
conda_forge git 'git>=2.55'
conda_forge go go-nocgo
ln -sf "$tools/envs/go/bin/go" "$tools/bin/"
for version in 3.11 3.12 3.14; do
  conda_forge "python$version" "python=$version"
  cached Python "python$version" python3
done
for version in 16 22 24; do
  conda_forge "node$version" "nodejs=$version"
  cached node "node$version" node
done

# The fake GitHub checks requests and answers against this one file of a 400 MB package.
description=$tools/github-openapi-24.0.0.json
if [ ! -e "$description" ]; then
  archive=$tools/$(npm pack --silent --pack-destination "$tools" @octokit/openapi@24.0.0)
  tar xzOf "$archive" package/generated/api.github.com.json >"$description.part"
  mv "$description.part" "$description"
  rm "$archive"
fi
