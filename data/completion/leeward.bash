# Bash completion for leeward. Commands, options and their choices come from its --help.

_leeward() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words
    # Bash splits --format=json into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)); then
        words="--help --version $(LC_ALL=C "$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')"
    elif [[ $current == -* ]]; then
        words=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $previous =~ ^--?[a-z-]+$ ]]; then
        words=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n "s/^  \(-., \)\{0,1\}$previous\(, --[a-z-]*\)\{0,1\}=\([a-z|]*\) .*/\3/p" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _leeward leeward
