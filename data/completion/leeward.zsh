#compdef leeward
# Commands, options and their choices come from leeward's --help, in the user's language.

local -a offers
if (( CURRENT == 2 )); then
    offers=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z]*\)  */\1:/p')"})
    _describe command offers
elif [[ $PREFIX == -* ]]; then
    offers=(${(f)"$($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\)[^ ]*  */\2:/p')"})
    _describe option offers
else
    local option=$words[CURRENT-1]
    [[ $option == -[a-z-]* ]] && offers=(${(s:|:)"$($words[1] $words[2] --help 2>/dev/null |
        sed -n "s/^  \(-., \)\{0,1\}$option\(, --[a-z-]*\)\{0,1\}=\([a-z|]*\) .*/\3/p" 2>/dev/null)"})
    if (( $#offers )); then
        compadd -a offers
    else
        _files
    fi
fi
