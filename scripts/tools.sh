# Sourced by the other scripts. It uses the tools on PATH where they fit, and installs the rest in one cache folder:
# with micromamba if it is there, and otherwise with rustup and cargo. Browsers and languages come from apt.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/word-ladder/tools
PYTHON_TOOLS=$TOOLS-python
JDK_TOOLS=$TOOLS-jdk
export PATH=$TOOLS/bin:$PATH:$HOME/.cargo/bin

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NODE_VERSION=22
# static/sandbox/java/NOTICE.txt names the source of this build.
JDK_VERSION=21.0.10
GECKODRIVER_VERSION=0.37.1

say() { printf '\n== %s\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Prints the path of the first of these programs that is installed.
first_of() {
  local program
  for program in "$@"; do
    command -v "$program" && return
  done
  return 1
}

# version_is_at_least OLDEST PROGRAM
version_is_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p)
  [[ -n $found ]] && printf '%s\n' "$1" "$found" | sort -V -C
}

install_from_conda_forge() {
  say "Installing $* from conda-forge into $TOOLS"
  # This makes the folder an environment. `micromamba create` refuses one that cargo has already installed into.
  mkdir -p "$TOOLS/conda-meta"
  micromamba install --yes --quiet --prefix "$TOOLS" --channel conda-forge "$@"
  hash -r
}

# install_from_apt WHAT PACKAGE...
install_from_apt() {
  local advice="Install $1, and run this again."
  shift
  has apt-get || fail "$advice"
  local as_root=(env)
  [[ $(id -u) == 0 ]] || as_root=(sudo)
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq || fail "$advice"
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null || fail "$advice"
  hash -r
}

# Building

rust_fits() {
  version_is_at_least 1.88 rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

trunk_fits() { version_is_at_least 0.21 trunk; }

# Older versions cannot read the table.fill instruction in the page's module.
binaryen_fits() { version_is_at_least 117 wasm-opt; }

use_rust_from_rustup() {
  has rustup || fail "Install rustup (https://rustup.rs) or micromamba, and run this again."
  local target
  target=$(rustup target list --installed --toolchain "$RUST_VERSION" 2>/dev/null || true)
  if [[ $target != *wasm32-unknown-unknown* ]]; then
    say "Installing Rust $RUST_VERSION with its WebAssembly target"
    rustup toolchain install "$RUST_VERSION" --profile minimal -c clippy -c rustfmt --target wasm32-unknown-unknown
  fi
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  # A rustc that is not rustup's ignores that variable, so the toolchain's own folder has to come first.
  PATH=$(dirname "$(rustup which rustc)"):$PATH
  rust_fits || fail "rustup did not provide Rust $RUST_VERSION with the wasm32-unknown-unknown target."
}

install_wasm_bindgen() {
  local wanted
  wanted=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $wanted" ]] && return
  say "Building wasm-bindgen $wanted into $TOOLS (a minute or two)"
  # Optimising it would take minutes, and save seconds in each build.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --force --root "$TOOLS" wasm-bindgen-cli --version "$wanted" --bin wasm-bindgen
  hash -r
}

install_compilers() {
  has openssl || fail "Install OpenSSL, which hashes the site's files, and run this again."
  if has micromamba && ! { rust_fits && trunk_fits && binaryen_fits; }; then
    install_from_conda_forge "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
  fi
  rust_fits || use_rust_from_rustup
  if ! trunk_fits; then
    say "Building Trunk into $TOOLS (several minutes)"
    cargo install --force --root "$TOOLS" --locked trunk --version "$TRUNK_VERSION"
    hash -r
  fi
  # Trunk takes any wasm-opt on PATH unless it is told a version, which it then downloads.
  binaryen_fits || export TRUNK_TOOLS_WASM_OPT=version_$BINARYEN_VERSION
}

install_build_tools() {
  install_compilers
  install_wasm_bindgen
}

node_fits() { has npm && version_is_at_least 20.11 node; }

need_node() {
  if ! node_fits && has micromamba; then
    install_from_conda_forge "nodejs=$NODE_VERSION"
  fi
  node_fits || fail "This needs Node.js 20.11 or later, with npm."
}

# The Code page's editor and Python come from npm, as do the browser test tools.
install_packages() {
  need_node
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the packages in package-lock.json"
    npm ci --silent
  fi
}

# jdk_fits FOLDER VERSION. Its modules are what the page runs.
jdk_fits() { [[ -f $1/jmods/jdk.compiler.jmod ]] && grep -qs "^JAVA_VERSION=\"$2[.\"]" "$1/release"; }

# use_jdk VERSION FOLDER... sets JAVA_HOME and PATH to the first that fits.
use_jdk() {
  local folder
  for folder in "${@:2}"; do
    jdk_fits "$folder" "$1" && export JAVA_HOME=$folder PATH=$folder/bin:$PATH && return
  done
  return 1
}

# The page's runtime replaces some of the JDK's insides, so no other major version will do.
install_jdk() {
  local pinned=$JDK_TOOLS/lib/jvm major=${JDK_VERSION%%.*}
  if has micromamba && ! jdk_fits "$pinned" "$JDK_VERSION"; then
    say "Installing OpenJDK $JDK_VERSION from conda-forge into $JDK_TOOLS"
    micromamba create --yes --quiet --prefix "$JDK_TOOLS" --channel conda-forge "openjdk=$JDK_VERSION"
  fi
  use_jdk "$major" "$pinned" "${JAVA_HOME:-}" /usr/lib/jvm/* && return
  local wanted="micromamba, or OpenJDK $major with JAVA_HOME set to its folder"
  install_from_apt "$wanted" "openjdk-$major-jdk-headless"
  use_jdk "$major" /usr/lib/jvm/* || fail "Install $wanted, and run this again."
}

# Testing

# The headless shell is Chromium without the window around the page, which is slow to build anew for every test.
# Debian packages it. Without it, install_browser_tools finds a full Chromium.
prefer_headless_shell() {
  [[ -z ${CHROMIUM:-} ]] || return 0
  if ! has chromium-headless-shell && grep -qsx ID=debian /etc/os-release; then
    install_from_apt "Chromium, and set CHROMIUM to its path" chromium-headless-shell
  fi
  CHROMIUM=$(first_of chromium-headless-shell || true)
}

install_browser_tools() {
  install_packages
  local names=(chromium chromium-browser google-chrome)
  if [[ -z ${CHROMIUM:-} ]]; then
    first_of "${names[@]}" >/dev/null || install_from_apt "Chromium, or set CHROMIUM to its path" chromium
    CHROMIUM=$(first_of "${names[@]}")
  fi
  export CHROMIUM
}

install_firefox() {
  local names=(firefox-esr firefox)
  if [[ -z ${FIREFOX:-} ]]; then
    first_of "${names[@]}" >/dev/null || install_from_apt "Firefox, or set FIREFOX to its path" firefox-esr
    FIREFOX=$(first_of "${names[@]}")
  fi
  export FIREFOX
  has geckodriver && return
  if has micromamba; then
    install_from_conda_forge "geckodriver=$GECKODRIVER_VERSION"
  else
    say "Building geckodriver into $TOOLS (a few minutes)"
    cargo install --root "$TOOLS" --locked geckodriver --version "$GECKODRIVER_VERSION"
  fi
}

install_webkit() {
  has WebKitWebDriver && has Xvfb && return
  install_from_apt "WebKitGTK's WebKitWebDriver and Xvfb, or leave WebKit out with ENGINES=firefox" \
    webkit2gtk-driver xvfb
}

# The browsers besides Chromium.
install_engines() {
  export ENGINES=${ENGINES:-firefox webkit}
  local engine
  for engine in $ENGINES; do
    case $engine in
      firefox) install_firefox ;;
      webkit) install_webkit ;;
      *) fail "ENGINES can name firefox and webkit, but not $engine." ;;
    esac
  done
}

# The tests run the lesson's listings.
install_listing_languages() {
  need_node
  install_jdk
  has g++ || install_from_apt "a C++ compiler, as g++" g++
  has python3 || install_from_apt "Python 3.10 or later" python3
  version_is_at_least 3.10 python3 || fail "This needs Python 3.10 or later as python3."
}

install_python_linters() {
  local wanted=scripts/data/lint-requirements.txt
  local installed=$PYTHON_TOOLS/installed.txt
  cmp -s "$wanted" "$installed" && return
  python3 -c 'import ensurepip' 2>/dev/null || install_from_apt "Python's venv module" python3-venv
  say "Installing ruff and mypy into $PYTHON_TOOLS"
  python3 -m venv --clear "$PYTHON_TOOLS"
  "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check --requirement "$wanted"
  cp "$wanted" "$installed"
}
