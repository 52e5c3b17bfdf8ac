# shellcheck shell=sh
# Builds an empty program against the project, and prints the arguments that cargo gave rustc for it.
# Arguments: a folder to do it in, the text of its Cargo.toml, the project's workspace and its target folder.
# Cargo starts in the project's folder, so that the project's .cargo/config.toml and vendored crates apply.
set -eu
mkdir -p "$1/src"
printf '%s' "$2" >"$1/Cargo.toml"
echo 'fn main() {}' >"$1/src/main.rs"
if [ -f "$3/Cargo.lock" ]; then cp "$3/Cargo.lock" "$1/"; fi

cat >"$1/record" <<'RECORD'
#!/bin/sh
if [ "${CARGO_BIN_NAME-}" = snippet ]; then printf '%s\0' "$@" >"$CARGO_MANIFEST_DIR/arguments"; fi
exec "$@"
RECORD
chmod +x "$1/record"

RUSTC_WORKSPACE_WRAPPER="$1/record" cargo build --quiet --offline --manifest-path "$1/Cargo.toml" --target-dir "$4" >&2
cat "$1/arguments"
