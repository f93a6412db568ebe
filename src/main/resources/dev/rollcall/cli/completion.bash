
_rollcall() {
  local _rollcall_program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} line name
  local -a typed=("${COMP_WORDS[@]:1:COMP_CWORD}")
  if [ "$word" = '=' ]; then
    word=''
    typed+=('')
  fi
  COMPREPLY=()
  while IFS= read -r line; do
    case $line in
      '') ;;
      FILES | FOLDERS)
        compopt -o filenames 2>/dev/null
        while IFS= read -r name; do COMPREPLY+=("$name"); done \
          < <(if [ "$line" = FILES ]; then compgen -f -- "$word"; else compgen -d -- "$word"; fi)
        ;;
      "$word"*) COMPREPLY+=("${line%%:*}") ;;
    esac
  done < <(_rollcall_candidates "${typed[@]}")
}

complete -F _rollcall rollcall
