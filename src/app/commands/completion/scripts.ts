// Each script passes the line up to the cursor, and reads back lines of "word TAB description".

/** Works in bash 3.2, which macOS ships: it has no `mapfile` and no `compopt`. */
const bash = `_ctx_claude() {
  local line=\${COMP_LINE:0:COMP_POINT} word description
  local current=\${line##* }
  COMPREPLY=()
  while IFS=$'\\t' read -r word description; do
    # Bash replaces only what follows the "=".
    [[ $current == *=* && $COMP_WORDBREAKS == *=* ]] && word=\${word#*=}
    [[ $word == *= ]] || word="$(printf %q "$word") "
    COMPREPLY+=("$word")
  done < <(command ctx-claude ctx complete-line -- "$line" 2>/dev/null)
}
complete -o default -o nospace -F _ctx_claude ctx-claude`;

const zsh = `#compdef ctx-claude
_ctx_claude() {
  local word description
  local -a finished unfinished
  command ctx-claude ctx complete-line -- "\${words[1,CURRENT-1]} $PREFIX" 2>/dev/null |
    while IFS=$'\\t' read -r word description; do
      local entry="\${word//\\\\/\\\\\\\\}\${description:+:$description}"
      if [[ $word == *= ]]; then unfinished+=("$entry"); else finished+=("$entry"); fi
    done
  if (( $#finished + $#unfinished )); then
    _describe ctx-claude finished -- unfinished -S ''
  else
    _files
  fi
}
if [[ $funcstack[1] == _ctx-claude ]]; then
  _ctx_claude "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _ctx_claude ctx-claude
fi`;

const fish = `function __ctx_claude_complete
    set -l line (commandline --current-process --cut-at-cursor | string collect)
    set -l found (command ctx-claude ctx complete-line -- "$line" 2>/dev/null)
    if set -q found[1]
        printf '%s\\n' $found
    else
        __fish_complete_path (commandline --current-token)
    end
end
complete --command ctx-claude --no-files --keep-order --arguments '(__ctx_claude_complete)'`;

export const completionScripts = { bash, zsh, fish };
