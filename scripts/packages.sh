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
            cmake --build "$folder" --parallel "$(nproc)" --target "${BUILD_TARGET:-all}"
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
    ctest --parallel "$(nproc)" --output-on-failure --no-tests=error \
        --output-junit "$LIGHTSOUT_REPORTS/$$-$SECONDS-$RANDOM.xml" \
        --test-output-size-passed 1000000 --test-dir "$@"
}
