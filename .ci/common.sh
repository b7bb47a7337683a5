# shellcheck shell=sh
# Sourced by each check. Moves to the top of the tree, and gives it a $scratch folder that is removed afterwards.
set -eu
cd "$(dirname "$0")/../.."
export LC_ALL=C.UTF-8 LANGUAGE=
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

need() {
    data/packaging/need-packages "$@"
}

# Prints a command's output only if it fails.
quietly() {
    "$@" >"$scratch/output" 2>&1 || {
        cat "$scratch/output"
        return 1
    }
}

# Configures $scratch/build with these options, and builds it.
build_with() {
    ./run prepare
    quietly meson setup "$scratch/build" "$@"
    quietly ninja -C "$scratch/build" -k 0
}

# Puts these conda-forge packages in $scratch/conda.
conda_forge() {
    command -v micromamba >/dev/null || {
        echo "This check needs micromamba, to fetch $* from conda-forge." >&2
        return 2
    }
    quietly micromamba create --yes --prefix "$scratch/conda" --channel conda-forge "$@"
}

c_files() {
    find core data editor tests -name '*.[ch]'
}
