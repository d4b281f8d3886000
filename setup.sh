#!/bin/sh
# Installs what pip cannot, for the Makefile: `setup.sh venv PYTHON`, `setup.sh swi-prolog` or `setup.sh npm`.
set -eu

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else has sudo && sudo "$@"; fi
}

apt_install() {
    has apt-get || return 1
    echo "Installing $1 with apt-get"
    as_root apt-get update -qq || true # One broken source need not be the one that has the package.
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$1"
}

brew_install() {
    has brew && brew install "$1"
}

# Into .venv, so that activating it puts swipl on the PATH and deleting it removes everything.
conda_install_swi_prolog() {
    for conda in micromamba mamba conda; do
        if has $conda; then
            echo "Installing swi-prolog with $conda"
            $conda create --quiet --yes --prefix "$PWD/.venv/swi-prolog" --override-channels --channel conda-forge \
                swi-prolog && ln -sf ../swi-prolog/bin/swipl .venv/bin/swipl
            return
        fi
    done
    return 1
}

swi_prolog_works() {
    hash -r
    swipl -f none -g 'current_prolog_flag(version, V), V >= 90000' -t halt </dev/null >/dev/null 2>&1
}

# An installer may succeed with a version that is too old, so the next one still gets its turn.
install_swi_prolog() {
    swi_prolog_works ||
        { apt_install swi-prolog-nox && swi_prolog_works; } ||
        { brew_install swi-prolog && swi_prolog_works; } ||
        { conda_install_swi_prolog && swi_prolog_works; } ||
        fail "SWI-Prolog is needed, and none of apt-get, Homebrew and conda could install version 9 or later." \
            "Get it from https://www.swi-prolog.org/download/stable, put swipl on the PATH, and run make again."
}

install_npm() {
    has npm || apt_install npm || brew_install node ||
        fail "Node.js 18 or later, with npm, is needed to check the web page and to build the site." \
            "Get it from https://nodejs.org, and run make again."
}

make_venv() {
    has "$1" || apt_install python3-venv || true
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 10))' ||
        fail "Python 3.10 or later is needed, and $1 is not that. Name another: make demo PYTHON=python3.12"
    "$1" -c 'import ensurepip' 2>/dev/null ||
        apt_install "$("$1" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" ||
        fail "$1 cannot make a virtual environment. Install its venv package, and run make again."
    "$1" -m venv .venv
}

case "${1-}" in
venv) make_venv "${2-python3}" ;;
swi-prolog) install_swi_prolog ;;
npm) install_npm ;;
*) fail "Usage: setup.sh venv PYTHON | setup.sh swi-prolog | setup.sh npm" ;;
esac
