# shellcheck shell=bash
# Finds or installs what the tests need beyond the build tools. Source tools.sh first.

export PATH="$ROOT/tests/node_modules/.bin:$CACHE/python/bin:$PATH:$CACHE/geckodriver/bin:$CACHE/actionlint/bin:$CACHE/shellcheck/bin"

# Fails if it would have to ask for a password.
apt_install() {
  local as_root=()
  have apt-get || return
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  "${as_root[@]}" true 2>/dev/null || return
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Installing clippy and rustfmt with rustup"
  rustup component add clippy rustfmt || give_up "Install clippy and rustfmt"
}

# Only conda-forge packages it, so a machine without conda goes on without it.
want_actionlint() {
  have actionlint || conda_install actionlint actionlint && return
  if [ -n "${CI:-}" ] && have_conda; then give_up "Install actionlint (https://github.com/rhysd/actionlint)"; fi
}

# Runs cargo from the oldest Rust that the docs claim, with a build folder of its own.
oldest_cargo() {
  local version=1.$OLDEST_RUST_MINOR
  local folder=$CACHE/rust-$version
  if [ -x "$folder/bin/cargo" ] || conda_install "rust-$version" "rust=$version" "rust-std-$WASM_TARGET=$version"; then
    PATH="$folder/bin:$PATH" CARGO_TARGET_DIR=target/oldest-rust cargo "$@"
  else
    rustup toolchain install "$version" --profile minimal --target "$WASM_TARGET" || give_up "Install Rust $version"
    CARGO_TARGET_DIR=target/oldest-rust rustup run "$version" cargo "$@"
  fi
}

need_shellcheck() {
  have shellcheck || conda_install shellcheck shellcheck || apt_install shellcheck ||
    give_up "Install ShellCheck (https://www.shellcheck.net)"
}

# The tests use its zip and XML readers to check the gradebook package.
need_python() {
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 8))' 2>/dev/null || conda_install python python ||
    apt_install python3 || give_up "Install Python 3.8 or later (https://www.python.org)"
}

# Debian's headless shell is the quickest, so it is tried even where there is a whole browser.
need_chromium() {
  [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || apt_install chromium-headless-shell ||
    have chromium || have chromium-browser || have google-chrome || apt_install chromium ||
    { say "Installing Chromium with Playwright" && playwright install chromium; } ||
    give_up "Install Chromium or Chrome, and put it on PATH or set CHROMIUM to its path"
}

# Whether a text fits depends on its font. Systems without apt-get come with fonts for every script.
want_fonts() {
  have apt-get || return 0
  dpkg --status fontconfig fonts-noto-core fonts-noto-cjk >/dev/null 2>&1 ||
    apt_install fontconfig fonts-noto-core fonts-noto-cjk ||
    say "The tests of Arabic and Chinese may fail: install fonts-noto-core and fonts-noto-cjk"
}

need_other_browsers() {
  have firefox-esr || have firefox || apt_install firefox-esr || give_up "Install Firefox"
  have geckodriver || conda_install geckodriver geckodriver || cargo_install cargo geckodriver || give_up "Install geckodriver"
  { have WebKitWebDriver && have Xvfb; } || apt_install webkit2gtk-driver xvfb || give_up "Install WebKitWebDriver and Xvfb"
}
