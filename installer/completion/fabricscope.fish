# Completion of fabricscope and fabricscope-cli, for fish.
function __fabricscope_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l cli (string replace -r '[^/]*$' fabricscope-cli -- $words[1] | string replace -r '^~' $HOME)
    $cli --complete $words "$typed" 2>/dev/null
    and return
    set -l prefix (string match -r -- '^--[^=]*=' "$typed")
    for path in (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$typed"))
        echo "$prefix$path"
    end
end
for program in fabricscope fabricscope-cli
    complete -c $program -e
    complete -c $program -f -a '(__fabricscope_complete)'
end
