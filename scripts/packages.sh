# shellcheck shell=bash
# Sourced by the other scripts: installs the Debian packages that are missing, and says so.

need_packages() {
    local package missing=() as_root=()
    # Elsewhere than on Debian, the build itself says what it cannot find.
    command -v dpkg-query >/dev/null || return 0
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run:" >&2
            echo "  apt-get update && apt-get install ${missing[*]}" >&2
            return 2
        fi
        as_root=(sudo)
    fi
    # Standard input and output belong to the command that comes next.
    {
        "${as_root[@]}" apt-get update -qq &&
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
                apt-get install -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

need_build_packages() {
    need_packages gcc libc6-dev make cmake libjansson-dev libpng-dev libjpeg-dev libncurses-dev "$@"
}

need_test_packages() {
    need_build_packages libcmocka-dev python3 gettext tmux g++ "$@"
    command -v javac >/dev/null || need_packages default-jdk-headless
}

# shellcheck disable=SC2034 # The callers use it.
# Sets python_options, which make CMake build the Python package for the system's own Python.
need_python_packages() {
    need_packages python3-dev python3-numpy python3-scipy python3-networkx python3-pil python3-pytest
    python_options=(-DLIGHTSOUT_PYTHON=ON)
    ! command -v dpkg-query >/dev/null || python_options+=(-DPython_EXECUTABLE=/usr/bin/python3)
}

# need_conda NAME PACKAGE...: installs what Debian lacks from conda-forge, in build/tools/NAME, and
# sets `tools` to that folder's bin.
# shellcheck disable=SC2034 # The callers use it.
need_conda() {
    local prefix
    prefix=$(realpath -m "$(dirname "${BASH_SOURCE[0]}")/../build/tools/$1")
    tools=$prefix/bin
    shift
    [[ $(cat "$prefix/.wanted" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install: $*" >&2
        return 2
    fi
    echo "Installing from conda-forge: $*" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" </dev/null >&2
    echo "$*" >"$prefix/.wanted"
}

need_python_tools() {
    need_conda python python=3.12 pip scikit-build-core numpy pillow ruff mypy
}

cores() {
    nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# build_in FOLDER [CMAKE OPTION...]: configures and builds, and shows the log only on failure.
# BUILD_TARGET names a target other than all.
build_in() {
    local folder=$1 project
    project=$(dirname "${BASH_SOURCE[0]}")/..
    shift
    [[ -f $folder/CMakeCache.txt ]] || echo "Building in $folder" >&2
    mkdir -p "$folder"
    if ! {
        cmake -S "$project" -B "$folder" "$@" &&
            cmake --build "$folder" --parallel "$(cores)" --target "${BUILD_TARGET:-all}"
    } </dev/null >"$folder/build.log" 2>&1; then
        cat "$folder/build.log" >&2
        return 2
    fi
}

# shellcheck disable=SC2120 # .ci/run passes options.
# count_tests [OPTION...]: gathers the reports of the tests that follow, and has scripts/count-tests
# end the output with their totals. Where one script runs another, the outer one counts.
count_tests() {
    [[ -z ${LIGHTSOUT_REPORTS:-} ]] || return 0
    LIGHTSOUT_REPORTS=$(mktemp -d)
    export LIGHTSOUT_REPORTS
    counter=("$(realpath "$(dirname "${BASH_SOURCE[0]}")")/count-tests" "$LIGHTSOUT_REPORTS" "$@")
    trap print_totals EXIT
}

print_totals() {
    local status=$?
    "${counter[@]}" --status "$status" || status=$((status ? status : 1))
    rm -r "$LIGHTSOUT_REPORTS"
    exit "$status"
}

run_tests() {
    count_tests
    ctest --parallel "$(cores)" --output-on-failure --no-tests=error \
        --output-junit "$LIGHTSOUT_REPORTS/$$-$SECONDS-$RANDOM.xml" \
        --test-output-size-passed 1000000 --test-dir "$@"
}
