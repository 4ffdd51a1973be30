# shellcheck shell=bash
# Bash completion. The command lists the candidates itself; with none, Bash offers files.
_lightsout() {
    mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}

complete -o default -F _lightsout lightsout
