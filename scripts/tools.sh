# Sourced by the other scripts. It uses the tools on PATH where they fit, and installs the rest in one cache folder:
# with micromamba if it is there, and otherwise with rustup and cargo.

cd "$(dirname "${BASH_SOURCE[0]}")/.."
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder/tools
export PATH=$TOOLS/bin:$PATH:$HOME/.cargo/bin

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121

say() { printf '\n== %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

rust_fits() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] &&
    (($(rustc --version | cut -d. -f2) >= 88))
}

# Older versions emit modules that fail at load.
binaryen_fits() { has wasm-opt && (($(wasm-opt --version | grep -Eo '[0-9]+' | head -1) >= 116)); }

need_node() { has npm || fail "This needs Node.js 20 or later, with npm."; }

install_build_tools() {
  has openssl || fail "Install OpenSSL, which hashes the site's files, and run this again."
  if ! { rust_fits && has trunk && binaryen_fits; } && has micromamba; then
    say "Installing Rust, Trunk and Binaryen from conda-forge into $TOOLS"
    local verb=create
    [[ -d $TOOLS/conda-meta ]] && verb=install
    micromamba "$verb" --yes --quiet --prefix "$TOOLS" --channel conda-forge "rust=$RUST_VERSION" \
      "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    hash -r
  fi
  if ! rust_fits; then
    has rustup || fail "Install rustup (https://rustup.rs) or micromamba, and run this again."
    say "Installing Rust $RUST_VERSION with its WebAssembly target"
    rustup toolchain install "$RUST_VERSION" --profile minimal -c clippy -c rustfmt --target wasm32-unknown-unknown
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
  fi
  if ! has trunk; then
    # Trunk then downloads Binaryen by itself if it is missing.
    say "Building Trunk into $TOOLS (several minutes)"
    cargo install --root "$TOOLS" --locked trunk --version "$TRUNK_VERSION"
  fi
  local wanted
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $wanted" ]]; then
    say "Building wasm-bindgen $wanted into $TOOLS (about three minutes)"
    cargo install --force --root "$TOOLS" wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen
  fi
}

install_browser_tools() {
  need_node
  if [[ -z ${CHROMIUM:-} ]] && ! has chromium && ! has chromium-browser && ! has google-chrome; then
    has apt-get || fail "Install Chromium, or set CHROMIUM to its path, and run this again."
    say "Installing Chromium"
    local as_root=(env)
    [[ $(id -u) == 0 ]] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq chromium >/dev/null
  fi
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome)}
  export CHROMIUM
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the browser test tools"
    npm ci --silent
  fi
}
