# shellcheck shell=sh
# In the C locale, or in one that is not installed, Java cannot open a file whose name has an accent.
case $(command -p locale charmap 2>&1) in
  ANSI_X3.4-1968 | *' '*) [ "$(command -p uname)" != Linux ] || export LC_ALL=C.UTF-8 ;;
esac
