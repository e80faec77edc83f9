# Completion of fabricscope and fabricscope-cli, for bash.
_fabricscope() {
    local words found cli=fabricscope-cli line=${COMP_LINE:0:COMP_POINT}
    # COMP_WORDS is also split at "=" and ":". Without -r, an escaped blank stays in its word.
    # shellcheck disable=SC2162
    read -a words <<<"$line"
    [[ $line != *[^\\]' ' ]] || words+=('')
    [[ $1 != */* ]] || cli=${1%/*}/$cli
    COMPREPLY=()
    if ! found=$("${cli/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null); then
        compopt -o default 2>/dev/null
    elif [[ -n $found ]]; then
        mapfile -t COMPREPLY <<<"$found"
        COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
        COMPREPLY=("${COMPREPLY[@]#*=}")
    fi
}
complete -F _fabricscope fabricscope fabricscope-cli
