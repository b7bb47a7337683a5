#compdef leeward
# Commands and options come from leeward's --help, in the user's language.

local -a offers
if (( CURRENT == 2 )); then
    offers=(${(f)"$($words[1] --help | sed -n 's/^  \([a-z][a-z]*\)  */\1:/p')"})
    _describe command offers
elif [[ $PREFIX == -* ]]; then
    offers=(${(f)"$($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\)[^ ]*  */\2:/p')"})
    _describe option offers
else
    _files
fi
