# What the scripts need from the system. Source this file.

window_packages="libgtk-3-0 libgl1 libgl1-mesa-dri libglx-mesa0 libxtst6 libxxf86vm1 fonts-dejavu-core"

# Installs the Debian packages that are missing if run as root, and otherwise names them.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=()
  for package in "$@"; do
    # Debian 13 and Ubuntu 24.04 add t64 to the names of some libraries.
    dpkg-query -W -f '${Status}\n' "$package" "${package}t64" 2>/dev/null | grep 'ok installed' >/dev/null ||
      [ "${PIPESTATUS[1]}" = 0 ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" != 0 ]; then
    echo "Some packages are missing. Install them with:" >&2
    echo "  sudo apt-get install ${missing[*]}" >&2
    exit 2
  fi
  echo "Installing ${missing[*]}" >&2
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Runs a command that opens windows, under Xvfb if Linux has no display.
with_display() {
  if [ "$(uname)" != Linux ]; then
    "$@"
  elif [ -n "${DISPLAY:-}" ]; then
    need_packages $window_packages
    "$@"
  else
    need_packages xvfb xauth $window_packages
    command -v xvfb-run >/dev/null || {
      echo "There is no display. Install Xvfb with xvfb-run, GTK 3 and Mesa." >&2
      exit 2
    }
    # On a busy machine a test holds a key for long, and it must not repeat.
    xvfb-run -a -s "-screen 0 1440x900x24 -ardelay 60000" "$@"
  fi
}
