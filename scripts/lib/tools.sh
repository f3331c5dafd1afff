# shellcheck shell=bash
# Finds the build tools, or installs the missing ones into a cache outside the checkout.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${PARITY_LAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/parity-lab}
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
OLDEST_RUST_MINOR=88
OLDEST_WASM_OPT=121
OLDEST_NODE=20
# Later releases of Trunk need a newer Rust than the app does.
TRUNK_RELEASE=0.21.14
# It must suit the version of wasm_split_helpers in crates/app/Cargo.toml.
SPLITTER_RELEASE=0.2.4
export PATH="$CACHE/wasm-split-$SPLITTER_RELEASE/bin:$CACHE/rust/bin:$CACHE/cargo/bin:$CACHE/node/bin:$PATH:$CACHE/trunk/bin:$CACHE/binaryen/bin"
cd "$ROOT" || exit

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
have_conda() { have micromamba || have mamba || have conda; }
give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# compile_languages OUTPUT [--for-tests | --page PAGE]
compile_languages() {
  cargo run --quiet --locked --offline --package parity-words --features compiler --bin compile-languages -- web/locales "$@"
}

# A panic's message names its source file. This keeps the builder's own folders out of those names.
remap_source_paths() {
  local flags
  read -ra flags <<<"${RUSTFLAGS:-}"
  flags+=(
    "--remap-path-prefix=$(pwd -P)=."
    "--remap-path-prefix=${CARGO_TARGET_DIR:-$(pwd -P)/target}=target"
    "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo-home"
    "--remap-path-prefix=$(rustc --print sysroot)=rust-sysroot"
  )
  # Unlike RUSTFLAGS, this allows spaces in a path.
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
  export CARGO_ENCODED_RUSTFLAGS
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    say "Installing $* from conda-forge into $CACHE/$folder"
    "$client" create --quiet --yes --prefix "$CACHE/$folder" --override-channels -c conda-forge "$@" >&2 || return
    hash -r
    return
  done
  return 1
}

# cargo_install FOLDER ARGUMENT...   A debug build is ready sooner, and fast enough.
cargo_install() {
  local folder=$1
  shift
  say "Installing $* with cargo into $CACHE/$folder (a few minutes, once)"
  env -u CARGO_TARGET_DIR cargo install --quiet --debug --root "$CACHE/$folder" "$@"
}

rust_is_recent() {
  have cargo && [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ]
}

rust_builds_wasm() {
  rust_is_recent && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET")" ]
}

need_rust() {
  rust_builds_wasm && return
  if rust_is_recent && have rustup; then
    say "Installing the $WASM_TARGET target with rustup"
    rustup target add "$WASM_TARGET" 2>/dev/null && return
    say "rustup could not fetch it"
  fi
  conda_install rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    give_up "Install Rust 1.$OLDEST_RUST_MINOR or later (https://rustup.rs), then run: rustup target add $WASM_TARGET"
}

# A registry mirror may lack one of the locked versions, so the last try leaves the choice to cargo.
need_trunk() {
  have trunk || conda_install trunk "trunk=$TRUNK_RELEASE" ||
    cargo_install cargo --locked "trunk@$TRUNK_RELEASE" || cargo_install cargo "trunk@$TRUNK_RELEASE" ||
    give_up "Install Trunk: cargo install --locked trunk@$TRUNK_RELEASE"
}

# Prints the first wasm-opt on PATH that can read what Rust writes.
find_wasm_opt() {
  local program version
  while read -r program; do
    version=$("$program" --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9][0-9]*\).*/\1/p') || continue
    [ "${version:-0}" -ge "$OLDEST_WASM_OPT" ] && echo "$program" && return
  done < <(type -ap wasm-opt)
  return 1
}

# The app runs without it, so the build goes on either way. The crate of that name is too old.
want_wasm_opt() {
  find_wasm_opt >/dev/null || conda_install binaryen "binaryen>=$OLDEST_WASM_OPT" || true
}

# The tool's version must equal the crate's.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  export PATH="$CACHE/wasm-bindgen-$version/bin:$PATH"
  [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$version" ] && return
  cargo_install "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen ||
    give_up "Install wasm-bindgen: cargo install wasm-bindgen-cli --version $version"
  hash -r
}

# Fails if the splitter cannot be installed. The app can be built without it.
want_splitter() {
  [ -x "$CACHE/wasm-split-$SPLITTER_RELEASE/bin/wasm-split-cli" ] ||
    cargo_install "wasm-split-$SPLITTER_RELEASE" "wasm_split_cli_support@$SPLITTER_RELEASE" --features build-binary
}

need_node() {
  { have node && have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge "$OLDEST_NODE" ]; } ||
    conda_install node "nodejs>=$OLDEST_NODE" || give_up "Install Node.js $OLDEST_NODE or later, with npm (https://nodejs.org)"
}

# need_npm_packages FOLDER   The build's packages are in scripts, and the tests' are in tests.
need_npm_packages() {
  need_node
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  say "Installing the npm packages into $1/node_modules"
  (cd "$1" && npm ci --no-audit --no-fund --loglevel=error)
}

need_build_tools() {
  mkdir -p "$CACHE"
  need_rust
  need_trunk
  want_wasm_opt
  need_wasm_bindgen
  need_npm_packages scripts
  # Trunk runs with --offline so that it downloads no tools, and hands that flag to cargo too.
  cargo fetch --quiet --locked
}
