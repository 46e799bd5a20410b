#!/usr/bin/env bash
# Shima's one entry point. Each command installs the tools that it lacks.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/reader.sh
source scripts/reader.sh

usage() {
  cat <<'END'
Usage: ./x COMMAND

  serve [--port N]   build the app, serve it and print its address
  test               check formatting, lint, and run the Rust, Node and browser tests
  build [PART...]    release builds of cli (target/release/shima), site (dist/) and package (pkg/)
  bench [FILE...]    the benchmark, on corpus files or else on generated puzzles; --help lists its options
  train [FILE]       train the picture reader, and write its weights (crates/vision/weights.bin)
  trial [SERIES [N]] try the picture reader on N made-up screenshots and photos of each kind
END
}

build_cli() {
  step "Building target/release/shima"
  cargo build --release --locked --package shima
}

build_site() {
  step "Building dist/"
  trunk build --release --offline --public-url ./
}

# bind_module BUILT BINDINGS BINARY
bind_module() {
  wasm-bindgen --target=web --out-dir=pkg --out-name="$2" --omit-default-module-path \
    "${CARGO_TARGET_DIR:-target}/$WASM/release/$1"
  wasm-opt -O2 "pkg/$2_bg.wasm" -o "pkg/$3"
}

build_package() {
  step "Building pkg/"
  cargo build --release --locked --package shima-wasm --lib --bin package_picture --target "$WASM"
  rm -rf pkg
  bind_module shima_wasm.wasm bindings shima_bg.wasm
  bind_module package_picture.wasm picture-bindings picture_bg.wasm
  node scripts/package.js
}

build() {
  [ $# -gt 0 ] || set -- cli site package
  local part
  for part; do
    case $part in
      cli | site | package) ;;
      *) fail "there is no part named '$part': choose cli, site or package" ;;
    esac
  done
  if [[ $* =~ site|package ]]; then need_wasm_tools; else need_native_rust; fi
  # The package's board is the site's.
  for part in cli site package; do
    if [[ $* =~ $part || ($part == site && $* =~ package) ]]; then "build_$part"; fi
  done
}

serve() {
  need_wasm_tools
  step "Building the app; its address follows"
  # The page's Content-Security-Policy forbids the script that reloading would inject.
  exec trunk serve --release --offline --no-autoreload "$@"
}

run_tests() {
  need_node_modules
  # At a terminal, apt may have to ask for a password.
  if [ -t 0 ]; then
    need_test_programs
  else
    aside need_test_programs
    # Killing apt would leave the system's packages half installed.
    trap join_aside EXIT
  fi
  need_wasm_tools
  join_aside
  # A release build keeps only one core busy for most of its time.
  aside build
  step "Checking formatting"
  cargo fmt --all --check
  step "Linting Rust"
  # No code depends on the target, so the crates for the browser are linted with the rest.
  cargo clippy --locked --workspace --all-targets -- -D warnings
  step "Running the Rust tests"
  cargo test --locked --workspace --exclude shima-web --exclude shima-wasm --exclude shima-bindgen
  step "Waiting for the release builds"
  join_aside
  # After the build, because scripts are checked against the types in pkg/.
  step "Linting and type-checking JavaScript"
  npm run --silent lint
  step "Running the Node and browser tests"
  node --test --test-concurrency=2 --test-reporter=spec e2e/*.test.*js
  step "Everything passed"
}

bench() {
  build
  step "Building the benchmark's native half"
  cargo build --release --locked --package shima-bench
  need_node_modules
  # Relative file names are the caller's.
  local root=$PWD
  cd "$OLDPWD"
  exec node "$root/bench/run.mjs" "$@"
}

case ${1:-help} in
  serve) serve "${@:2}" ;;
  test) run_tests ;;
  build) build "${@:2}" ;;
  bench) bench "${@:2}" ;;
  train) train "${@:2}" ;;
  trial) trial "${@:2}" ;;
  help | -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
