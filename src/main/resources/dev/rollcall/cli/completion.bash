
_rollcall() {
  local _rollcall_program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} line name
  local -a typed=("${COMP_WORDS[@]:1:COMP_CWORD}")
  case $word in
    =) word='' typed+=('') ;;
    # The bash 3.2 of macOS does not split this by itself.
    --*=*)
      typed[COMP_CWORD-1]=${word%%=*} word=${word#*=}
      typed+=('=' "$word")
      ;;
  esac
  COMPREPLY=()
  while IFS= read -r line; do
    case $line in
      '') ;;
      FILES | FOLDERS)
        # Bash 3.2 has no compopt, but quotes the results as file names once this shell has run compgen -f.
        compopt -o filenames 2>/dev/null || compgen -f /nowhere/ >/dev/null
        while IFS= read -r name; do COMPREPLY+=("$name"); done \
          < <(if [ "$line" = FILES ]; then compgen -f -- "$word"; else compgen -d -- "$word"; fi)
        ;;
      "$word"*) COMPREPLY+=("${line%%:*}") ;;
    esac
  done < <(_rollcall_candidates "${typed[@]}")
}

complete -F _rollcall rollcall
