#compdef fabricscope fabricscope-cli
local found cli=fabricscope-cli
local -a described
[[ $words[1] != */* ]] || cli=${~words[1]:h}/$cli
if found=$($cli --complete "${(@Q)words[1,CURRENT]}" 2>/dev/null); then
    described=(${${${(f)found}//:/\\:}/$'\t'/:})
    _describe word described
else
    compset -P '--*='
    _files
fi
