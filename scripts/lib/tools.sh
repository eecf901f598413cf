# shellcheck shell=bash
# Sourced by every script: moves to the project's root, and installs tools that are missing.
# What is not a system package goes to a per-user cache, so that a fresh clone does not pay again.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

TOOLS=${NOUGHTS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/noughts}
PATH=$TOOLS/bin:$PATH
# Trunk accepts only true or false here, and many CI systems set 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

# Left to add the target in rust-toolchain.toml, rustup would update all of Rust with it.
export RUSTUP_AUTO_INSTALL=0

TRUNK_VERSION=0.21.14
ACTIONLINT_VERSION=1.7.12
NTFY_VERSION=2.21.0
WASM_TARGET=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

# prints TEXT COMMAND...: whether the command is there, and prints that text.
prints() { [[ $("${@:2}" 2>/dev/null) == *"$1"* ]]; }

# give_up WHAT COMMAND
give_up() {
  printf 'Could not install %s. This should do it:\n    %s\n' "$1" "$2" >&2
  exit 1
}

# is_at_least VERSION COMMAND...: compares the first version number that the command prints.
is_at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+' | sed -n 1p) || return 1
  printf '%s\n' "$1" "$found" | sort -C -t. -k1,1n -k2,2n
}

# too_old WHAT WHERE_TO_GET_IT
too_old() {
  printf 'This needs %s or later, which is not on PATH. Get it from %s\n' "$1" "$2" >&2
  exit 1
}

# within SECONDS COMMAND...: macOS has no `timeout`.
within() {
  if has timeout; then timeout "$@"; else "${@:2}"; fi
}

# from_conda PROGRAM PACKAGE
from_conda() {
  has micromamba || return 1
  say "Installing $2 from conda-forge"
  micromamba create --yes --quiet --prefix "$TOOLS/conda/$1" --channel conda-forge "$2" >&2 || return 1
  mkdir -p "$TOOLS/bin"
  ln -sf "$TOOLS/conda/$1/bin/$1" "$TOOLS/bin/$1"
}

# from_cargo CRATE [OPTION...]
from_cargo() {
  say "Compiling $1, which takes some minutes, once"
  cargo install --force --root "$TOOLS" "$@"
}

# from_apt PACKAGE...
from_apt() {
  has apt-get || return 1
  local as_root=(env)
  if [ "$(id -u)" != 0 ]; then as_root=(sudo env); fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# from_brew PACKAGE
from_brew() {
  has brew || return 1
  say "Installing $1 with Homebrew"
  brew install "$1" >&2
}

has_wasm_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]; }

need_rust() {
  has cargo || give_up Rust "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
  has_wasm_target && return
  local toolchain=$TOOLS/conda/rust
  if [ ! -d "$toolchain/lib/rustlib/$WASM_TARGET" ]; then
    say "Adding Rust's WebAssembly target"
    if has rustup && within 180 rustup target add "$WASM_TARGET" && has_wasm_target; then return; fi
    say "Falling back to conda-forge's Rust"
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      rust=1.96.0 "rust-std-$WASM_TARGET=1.96.0" >&2 ||
      give_up "Rust's WebAssembly target" "rustup target add $WASM_TARGET"
  fi
  PATH=$toolchain/bin:$PATH
}

# Trunk downloads its own helpers from GitHub, which is far quicker than compiling them.
reaches_github() { curl --silent --fail --head --max-time 5 --output /dev/null https://github.com; }

install_trunk() {
  # Trunk's copy of libdeflate has two AVX-512 routines that GCC 16 cannot compile (trunk#1080).
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  from_conda trunk "trunk=$TRUNK_VERSION" ||
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" from_cargo "trunk@$TRUNK_VERSION" --locked ||
    give_up "Trunk $TRUNK_VERSION" "cargo install trunk@$TRUNK_VERSION --locked"
  hash -r
}

need_trunk() {
  need_rust
  has trunk || install_trunk

  # It must be the very version in the lockfile.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  prints "wasm-bindgen $version" wasm-bindgen --version || reaches_github ||
    from_cargo "wasm-bindgen-cli@$version" --bin wasm-bindgen ||
    give_up wasm-bindgen "cargo install wasm-bindgen-cli@$version"
}

need_release_tools() {
  need_trunk
  # Each version minifies differently, so a release is always made with the same one.
  prints "trunk $TRUNK_VERSION" trunk --version || install_trunk
  # Trunk takes the one on PATH if it is the version in Trunk.toml, and otherwise downloads that.
  local version
  version=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
  prints "version $version" wasm-opt --version || reaches_github || from_conda wasm-opt "binaryen=$version" ||
    give_up "wasm-opt $version" "micromamba install --channel conda-forge binaryen=$version"
  has perl || from_apt perl || give_up Perl "sudo apt-get install perl"
  has openssl || from_apt openssl || give_up OpenSSL "sudo apt-get install openssl"
}

need_node_packages() {
  if ! is_at_least 20.0 node --version || ! has npm; then
    from_conda node nodejs || too_old "Node.js 20, with npm," https://nodejs.org
    ln -sf "$TOOLS/conda/node/bin/np"[mx] "$TOOLS/bin/"
    hash -r
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing the test tools from npm"
    npm ci --no-audit --no-fund >&2 || give_up "the test tools" "npm ci"
  fi
}

find_chromium() { command -v chromium || command -v google-chrome || command -v chromium-browser; }

# Sets CHROMIUM to the browser's path, unless it is set already.
need_chromium() {
  need_node_packages
  export CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  if [ -z "$CHROMIUM" ] && from_apt chromium; then CHROMIUM=$(find_chromium || true); fi
  if [ -z "$CHROMIUM" ]; then
    say "Downloading Playwright's Chromium"
    npx playwright install chromium >&2 || give_up Chromium "sudo apt-get install chromium"
    CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')
  fi
}

# As need_chromium, but it prefers Debian's build without a window, which runs the tests twice as fast.
need_headless_chromium() {
  local shell=chromium-headless-shell
  if [ -z "${CHROMIUM:-}" ]; then
    if ! has $shell && { apt-cache show $shell || ! find_chromium; } >/dev/null 2>&1; then
      from_apt $shell || true
    fi
    CHROMIUM=$(command -v $shell || true)
  fi
  need_chromium
}

# Homebrew's ntfy is only a client, so it will not do.
has_ntfy_server() { prints listen-http ntfy serve --help; }

# download_ntfy: from its makers, who build the server for Linux only.
download_ntfy() {
  local processor=amd64
  if [ "$(uname -m)" = aarch64 ]; then processor=arm64; fi
  local name=ntfy_${NTFY_VERSION}_linux_$processor
  [ "$(uname)" = Linux ] && mkdir -p "$TOOLS/bin" || return 1
  say "Downloading ntfy $NTFY_VERSION"
  curl --silent --fail --location "https://github.com/binwiederhier/ntfy/releases/download/v$NTFY_VERSION/$name.tar.gz" |
    tar -xzf - -C "$TOOLS/bin" --strip-components 1 "$name/ntfy"
}

need_ntfy() {
  has_ntfy_server || from_conda ntfy "ntfy=$NTFY_VERSION" || download_ntfy || true
  hash -r
  has_ntfy_server || give_up "the ntfy server" "micromamba install --channel conda-forge ntfy=$NTFY_VERSION"
}

# need_python NAME PACKAGE...: puts an environment that has these packages first on PATH.
need_python() {
  local environment=$TOOLS/python/$1
  shift
  # An environment stops working when the Python that made it is replaced.
  local contents
  contents="$(python3 --version 2>/dev/null || true) $*"
  if [ "$(cat "$environment/packages" 2>/dev/null)" != "$contents" ]; then
    is_at_least 3.10 python3 --version || too_old "Python 3.10" https://www.python.org/downloads
    say "Installing $* from PyPI"
    python3 -m venv --clear "$environment" || { from_apt python3-venv && python3 -m venv "$environment"; } ||
      give_up "Python 3" "sudo apt-get install python3-venv"
    "$environment/bin/pip" install --quiet "$@" >&2 || give_up "$*" "$environment/bin/pip install $*"
    echo "$contents" >"$environment/packages"
  fi
  PATH=$environment/bin:$PATH
}

need_linters() {
  need_rust
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "rustfmt and Clippy" "rustup component add rustfmt clippy"
  has shellcheck || from_conda shellcheck shellcheck || from_brew shellcheck || from_apt shellcheck ||
    give_up ShellCheck "sudo apt-get install shellcheck"
  has actionlint || from_conda actionlint "actionlint=$ACTIONLINT_VERSION" || from_brew actionlint || {
    # From 1.21, Go fetches whichever compiler a program asks for.
    is_at_least 1.21 go version || too_old "actionlint, or to build it Go 1.21" https://go.dev/dl
    GOBIN=$TOOLS/bin go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION"
  }
  need_python lint ruff==0.17.8 mypy==2.5.0
  need_node_packages
}

# run_tool NAME [ARGUMENT...]: one of the programs in crates/tools/.
run_tool() {
  need_rust
  cargo run --quiet --locked --release --package noughts-tools -- "$@"
}

# require_tests ARGUMENT...: fails if they match no test, where `cargo test` by itself would pass.
require_tests() {
  local listed
  listed=$(cargo test --locked --quiet "$@" -- --list --format terse)
  if [[ $listed != *": test"* ]]; then
    echo "No native test matches: $*" >&2
    exit 1
  fi
}

# run_ignored_test PACKAGE NAME: a long job that is compiled as a test, since it needs private items.
run_ignored_test() {
  need_rust
  local test=(--release --package "$1" --lib "$2")
  require_tests "${test[@]}"
  cargo test --locked --quiet "${test[@]}" -- --ignored --nocapture
}
