
# Takes the words typed so far, the last of them unfinished, with --flag=value split into three as bash splits it.
# Prints each candidate as word:description, or else FILES or FOLDERS.
_rollcall_candidates() {
  local verb='' flag='' previous=''
  while [ $# -gt 1 ]; do
    if [ "$1" = '=' ]; then
      flag=$previous
    elif [ -n "$flag" ]; then
      flag=''
    elif _rollcall_table "$verb $1 VALUE" >/dev/null; then
      flag=$1
    elif _rollcall_table "${verb:+$verb }$1" >/dev/null; then
      verb=${verb:+$verb }$1
    fi
    previous=$1
    shift
  done
  if [ -n "$flag" ]; then
    _rollcall_table "$verb $flag VALUE" || _rollcall_table "$verb $flag=VALUE"
  elif [ "${1#-}" != "$1" ]; then
    _rollcall_table "$verb OPTIONS"
    _rollcall_table OPTIONS
  else
    _rollcall_table "$verb"
  fi
}

_rollcall_sessions() {
  echo 'last:the session that was used most recently'
  "$_rollcall_program" list --json --read-only --limit 40 2>/dev/null | grep -o '"threadId": *"[^"]*' | sed 's/.*"//'
}
