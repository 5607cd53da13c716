# shellcheck shell=bash disable=SC2034
# Sourced at the repository's root by scripts that build this workspace. It takes the root's versions of
# all dependencies, and its target folder, so that little is compiled twice.

cp Cargo.lock dev/outside/Cargo.lock
outside=(--manifest-path dev/outside/Cargo.toml)
target=(--target-dir "${CARGO_TARGET_DIR:-target}")
