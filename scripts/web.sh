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
