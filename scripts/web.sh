# shellcheck shell=bash
# What the page's scripts share. Source it from the root of the repository.
# shellcheck source=scripts/packages.sh
. scripts/packages.sh

# Node.js 18 or later, and the page's npm packages, which go on the PATH.
need_node() {
    command -v node >/dev/null || need_packages nodejs
    command -v npm >/dev/null || need_packages npm
    if ! cmp -s web/package-lock.json web/node_modules/.installed-lock; then
        echo "Installing the page's npm packages" >&2
        (cd web && npm ci --ignore-scripts --include=dev --loglevel=error >&2)
        cp web/package-lock.json web/node_modules/.installed-lock
    fi
    PATH=$PWD/web/node_modules/.bin:$PATH
}

build_wasm() {
    need_packages make clang lld wasi-libc libclang-rt-14-dev-wasm32
    make --silent --jobs="$(nproc)" --file=web/wasm/Makefile
}

# pack_npm FOLDER: makes the npm package there, and prints its path.
pack_npm() {
    need_node
    build_wasm
    tsx web/tools/pack.ts "$1"
}

need_command() {
    export LIGHTSOUT=${LIGHTSOUT:-$PWD/build/lightsout}
    [[ ! -x $LIGHTSOUT ]] || return 0
    echo "${0##*/}: no command at $LIGHTSOUT; build it first, or set LIGHTSOUT" >&2
    return 2
}

# run_node_tests FILE PATTERN: runs the tests in web/FILE whose names match.
run_node_tests() {
    need_node
    # shellcheck disable=SC2119 # Any skip is allowed here.
    count_tests
    cd web || return
    tsx --test-reporter=spec --test-reporter-destination=stdout \
        --test-reporter=tap --test-reporter-destination="$LIGHTSOUT_REPORTS/web-$$.tap" \
        ${2:+"--test-name-pattern=$2"} "$1"
}

# run_page_tests FILE PATTERN: the same, once the page is built.
run_page_tests() {
    need_command
    scripts/build-web
    run_node_tests "$@"
}
