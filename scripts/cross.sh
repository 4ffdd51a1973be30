# shellcheck shell=bash
# Sourced by the scripts that build for another system.
# shellcheck source=scripts/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
cross=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/build/cross

# use_target windows|static|macos: gets the compiler and the command's libraries. Sets `sysroot`,
# where those are, and `cross_options`, for CMake.
use_target() {
    need_packages make cmake gcc libc6-dev
    sysroot=$cross/$1/root
    mkdir -p "$sysroot"/{include,lib,licences}
    cross_options=(-DCMAKE_FIND_ROOT_PATH="$sysroot" -DCMAKE_PREFIX_PATH=/
        -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY"
        -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER -DLIGHTSOUT_WERROR="${LIGHTSOUT_WERROR:-0}")
    "use_$1"
}

use_windows() {
    need_packages gcc-mingw-w64-x86-64-win32
    compiler=/usr/bin/x86_64-w64-mingw32-gcc
    cross_options+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_RC_COMPILER="${compiler%gcc}windres")
    curses_options=(--host=x86_64-w64-mingw32 --enable-term-driver --disable-home-terminfo)
    need_libraries zlib libpng1.6 jansson libjpeg-turbo ncurses
    cp /usr/share/doc/mingw-w64-common/copyright "$sysroot/licences/mingw-w64.txt"
}

use_static() {
    need_packages musl-tools
    compiler=/usr/bin/musl-gcc
    cross_options+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$(uname -m)"
        -DCMAKE_C_COMPILER="$compiler" -DCMAKE_EXE_LINKER_FLAGS=-static -DLIGHTSOUT_SHARED=OFF)
    curses_options=(--with-terminfo-dirs=/etc/terminfo:/lib/terminfo:/usr/share/terminfo)
    need_libraries zlib libpng1.6 jansson libjpeg-turbo ncurses
    cp /usr/share/doc/musl/copyright "$sysroot/licences/musl.txt"
}

# Zig brings Apple's headers and a linker for its files.
use_macos() {
    local tool
    need_conda macos --platform osx-arm64 zlib libpng libjpeg-turbo ncurses
    cp -a "$tools"/../{include,lib} "$sysroot"
    need_conda zig zig=0.13.0
    export ZIG_GLOBAL_CACHE_DIR=$cross/macos/cache ZIG_LOCAL_CACHE_DIR=$cross/macos/cache
    for tool in "cc -target aarch64-macos" ar ranlib; do
        printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$tools/zig" "$tool" >"$cross/macos/${tool%% *}"
        chmod +x "$cross/macos/${tool%% *}"
    done
    cross_options+=(-DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR=arm64
        -DCMAKE_C_COMPILER="$cross/macos/cc" -DCMAKE_AR="$cross/macos/ar"
        -DCMAKE_RANLIB="$cross/macos/ranlib" -DCMAKE_INSTALL_NAME_TOOL=/bin/false)
    need_libraries jansson
}

# Unpacks Debian's source of a package into $cross/sources/NAME. The system's lists stay as they are.
need_source() (
    [[ ! -d $cross/sources/$1 ]] || exit 0
    mkdir -p "$cross/sources/apt/lists/partial"
    cd "$cross/sources/apt" || exit
    apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)")
    if [[ ! -f updated ]]; then
        # shellcheck disable=SC2016 # apt fills these in.
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
            'Created-By: Packages' | grep '/debian/ ' | sort -u >sources.list
        "${apt[@]}" update && touch updated
    fi
    # apt has checked the files against the signed lists.
    "${apt[@]}" source --download-only "$1" &&
        dpkg-source -q --no-check --extract "$1"_*.dsc "../$1"
)

# The recipes run in an empty folder, and $1 is the source.
install_with_cmake() {
    cmake -S "$@" "${cross_options[@]}" -DCMAKE_INSTALL_PREFIX="$sysroot" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF &&
        cmake --build . --parallel "$(nproc)" --target "${recipe_target:-install}"
}

# Its own build files cannot leave the shared library out.
install_zlib() {
    "$compiler" -O2 -w -c "$1"/{adler32,compress,crc32,deflate,inf*,trees,uncompr,zutil}.c &&
        "$("$compiler" -print-prog-name=ar)" rcs "$sysroot/lib/libz.a" ./*.o &&
        cp "$1"/{zlib,zconf}.h "$sysroot/include"
}

install_libpng() {
    install_with_cmake "$1" -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF -DAWK=OFF
}

install_jansson() {
    install_with_cmake "$1" -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
}

install_libjpeg() {
    recipe_target=jpeg-static install_with_cmake "$1" -D{ENABLE_SHARED,WITH_{TURBOJPEG,SIMD}}=OFF &&
        cp libjpeg.a "$sysroot/lib" && cp jconfig.h "$1"/j{peglib,morecfg,error}.h "$sysroot/include"
}

install_cmocka() {
    install_with_cmake "$1" -DWITH_EXAMPLES=OFF
}

install_ncurses() {
    CC=$compiler CFLAGS='-O1 -w' "$1/configure" "${curses_options[@]}" --with-build-cc=gcc \
        --prefix="$sysroot" --includedir="$sysroot/include" --enable-{widec,sp-funcs,overwrite} \
        --with-default-terminfo-dir=/usr/share/terminfo --disable-{db-install,stripping} \
        --without-{ada,cxx,cxx-binding,debug,manpages,progs,tests,gpm} &&
        make -C include install && make -C ncurses --jobs="$(nproc)" install
}

# need_libraries PACKAGE...: builds Debian's sources of them into `sysroot`, with their licences in
# its folder `licences`.
need_libraries() {
    local package folder
    need_packages dpkg-dev xz-utils
    for package in "$@"; do
        [[ ! -f $sysroot/licences/$package.txt ]] || continue
        echo "Building $package in ${sysroot%/*}" >&2
        need_source "$package" >&2
        folder=${sysroot%/*}/$package
        rm -rf "$folder"
        mkdir -p "$folder"
        if ! (cd "$folder" && "install_${package%%[-0-9]*}" "$cross/sources/$package") \
            </dev/null >"$folder.log" 2>&1; then
            cat "$folder.log" >&2
            return 2
        fi
        cp "$cross/sources/$package/debian/copyright" "$sysroot/licences/$package.txt"
    done
}
