# shellcheck shell=bash
# Finds or installs the tools that ./x uses. All but system packages go to the user's cache folder.

WASM=wasm32-unknown-unknown
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/shima
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121

# Debian keeps sgt-bridges in /usr/games.
PATH=$TOOLS/bindgen/bin:$TOOLS/node/bin:$PATH:$TOOLS/trunk/bin:$TOOLS/binaryen/node_modules/.bin:$HOME/.cargo/bin:/usr/games

step() { printf '\n==> %s (%d:%02d)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)) >&2; }
warn() { printf 'warning: %s\n' "$1" >&2; }
fail() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}
has() { command -v "$1" >/dev/null; }

# Runs a command in the background, until `join_aside`. If this script ends first, so does the command.
aside() {
  ASIDE_LOG=$(mktemp)
  set -m
  "$@" </dev/null >"$ASIDE_LOG" 2>&1 &
  ASIDE=$!
  set +m
  trap 'kill -- "-$ASIDE" 2>/dev/null; rm -f "$ASIDE_LOG"' EXIT
}

# Waits for that command, if there is one, prints its output and has its status.
join_aside() {
  [ -n "${ASIDE:-}" ] || return 0
  local status=0
  wait "$ASIDE" || status=$?
  cat "$ASIDE_LOG"
  rm "$ASIDE_LOG"
  trap - EXIT
  ASIDE=
  return "$status"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  step "Installing ${*:2} in $TOOLS/$1"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --override-channels --channel conda-forge "${@:2}"
  touch "$TOOLS/$1/.complete"
  hash -r
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$WASM" ]
}

# Rust with the WebAssembly target: the user's own, else conda-forge's, else through rustup.
need_rust() {
  if has_wasm_target; then
    return
  elif [ -e "$TOOLS/rust/.complete" ] || has micromamba; then
    [ -e "$TOOLS/rust/.complete" ] || conda_install rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" trunk binaryen
    PATH=$TOOLS/rust/bin:$PATH
  elif has rustup; then
    step "Adding the $WASM target"
    rustup target add "$WASM"
    rustup component add clippy rustfmt
  else
    fail "Rust with the $WASM target is missing. Install rustup (https://rustup.rs) or micromamba, and run this again."
  fi
}

# Any Rust that is new enough will do for the command alone. One that is installed already comes before a download.
need_native_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  if [ ! -e "$TOOLS/rust/.complete" ] && has cargo &&
    printf '%s\n' "$oldest" "$(rustc --version | cut -d ' ' -f 2)" | sort --version-sort --check=quiet; then
    return
  fi
  need_rust
}

need_node() {
  if has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; then
    return
  fi
  has micromamba || fail "Node 20 or later, with npm, is missing. Install it (https://nodejs.org) and run this again."
  conda_install node "nodejs>=20"
}

need_node_modules() {
  need_node
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    step "Installing the npm packages"
    npm ci --no-audit --no-fund
  fi
}

# Rust, Node, trunk, wasm-opt, the wasm-bindgen that matches the crate, and the crates themselves, as trunk runs offline.
need_wasm_tools() {
  need_rust
  need_node
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    step "Installing wasm-bindgen $version in $TOOLS/bindgen"
    CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo install --path crates/bindgen --locked --debug --force --root "$TOOLS/bindgen"
  fi
  if ! has trunk || ! has wasm-opt; then
    if has micromamba; then
      [ -e "$TOOLS/trunk/.complete" ] || conda_install trunk trunk binaryen
    else
      has trunk || install_trunk
      has wasm-opt || install_binaryen
    fi
  fi
  hash -r
  cargo fetch --locked
}

install_trunk() {
  step "Installing trunk $TRUNK_VERSION in $TOOLS/trunk; this takes a few minutes, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install trunk --version "$TRUNK_VERSION" --locked --debug --root "$TOOLS/trunk"
}

install_binaryen() {
  step "Installing wasm-opt in $TOOLS/binaryen"
  npm install --no-audit --no-fund --prefix "$TOOLS/binaryen" "binaryen@$BINARYEN_VERSION"
}

# Each argument is a package, or several of which the first that is known will do. Fails where there is no apt, or no
# right to use it.
apt_install() {
  has apt-get || return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    has sudo && { [ -t 0 ] || sudo -n true 2>/dev/null; } || return
    as_root=(sudo "${as_root[@]}")
  fi
  step "Installing the system packages $*"
  "${as_root[@]}" apt-get update -qq || warn "apt-get update failed"
  # One name that this system lacks, as Ubuntu lacks firefox-esr, must not cost the others.
  local choices name known=()
  for choices; do
    for name in $choices; do
      if [ -n "$(apt-cache madison "$name")" ]; then known+=("$name") && break; fi
    done
  done
  "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "${known[@]}" >/dev/null
}

has_chromium() { node scripts/chromium.js >/dev/null; }
has_cjk_font() { [ "$(uname)" != Linux ] || [ -n "$(fc-list :lang=ja 2>/dev/null)" ]; }
has_firefox() { has firefox-esr || has firefox || [ -d /Applications/Firefox.app ]; }
has_webkit() { has WebKitWebDriver && has xvfb-run; }

need_test_programs() {
  local missing=()
  has_chromium || missing+=('chromium-headless-shell chromium')
  has_cjk_font || missing+=(fontconfig fonts-noto-cjk)
  has sgt-bridges || missing+=(sgt-puzzles)
  has pdftotext || missing+=(poppler-utils)
  has_firefox || missing+=(firefox-esr)
  has_webkit || missing+=(webkit2gtk-driver xvfb xauth)
  [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}" || warn "could not install ${missing[*]}"
  has_chromium || fail "The browser tests need Chromium or Chrome. Install one, or set SHIMA_CHROMIUM to its path."
  has pdftotext || fail "The tests of printing need pdftotext. Install poppler."
  has_cjk_font || warn "no Chinese or Japanese font: install Noto Sans CJK to see those languages in the tests"
  has_firefox || warn "no Firefox: its smoke test is skipped"
  has_webkit || warn "no WebKitWebDriver or xvfb-run: WebKit's smoke test is skipped"
  has sgt-bridges || warn "no sgt-bridges: install Simon Tatham's puzzles to test against it"
}
