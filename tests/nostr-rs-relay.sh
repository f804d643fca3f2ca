#!/bin/sh
# Compiles nostr-rs-relay from crates.io, and runs the browser tests of a second relay against it.
# It needs Debian's protobuf-compiler, libssl-dev and pkg-config, and one earlier `cargo xtask test`.
set -eu
cd "$(dirname "$0")/.."
version=0.8.12
target="${CARGO_TARGET_DIR:-$PWD/target/nostr-rs-relay}"
source=$(mktemp -d)
trap 'rm -rf "$source"' EXIT

# `cargo install --locked` would do, but the lock file names a `time` that today's Rust refuses.
cargo info --quiet "nostr-rs-relay@$version" >/dev/null
cp -Rp "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"nostr-rs-relay-$version/." "$source"
cargo update --manifest-path "$source/Cargo.toml" time@0.3.25 --precise 0.3.36
CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0 cargo build --manifest-path "$source/Cargo.toml" --target-dir "$target"

NOSTR_RS_RELAY="$target/debug/nostr-rs-relay" npm test -- --grep "through nostr-relay|another program's relay" "$@"
