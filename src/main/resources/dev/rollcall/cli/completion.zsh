
_rollcall() {
  local _rollcall_program=${words[1]}
  local -a typed=("${(@)words[2,CURRENT-1]}") candidates
  if compset -P 1 '--*='; then
    typed+=("${IPREFIX%=}" '=')
  fi
  candidates=(${(f)"$(_rollcall_candidates "${typed[@]}" "$PREFIX")"})
  case $candidates in
    FILES) _files ;;
    FOLDERS) _files -/ ;;
    *) _describe rollcall candidates ;;
  esac
}

# This file works both from a folder on $fpath and when it is sourced.
if [ "${funcstack[1]}" = _rollcall ]; then _rollcall "$@"; else compdef _rollcall rollcall; fi
