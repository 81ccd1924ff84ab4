#!/bin/sh
# Installs what is missing of the things named, from the system's packages: as root, or through sudo after saying so.
# If it may do neither, it prints the command to run, and fails.
#
# Usage: system_packages.sh [python] [chromium] [espeak] [PROGRAM]...
set -eu
python=${PYTHON:-python3}
packages=

has() {
  command -v "$1" >/dev/null
}

for need in "$@"; do
  case $need in
    python)
      # Debian ships the module that puts pip into a virtual environment as a package of its own.
      "$python" -c 'import ensurepip' 2>/dev/null || packages="$packages $(basename "$python")-venv" ;;
    chromium)
      # Without apt, the Makefile lets Playwright download a Chromium instead.
      has apt-get || continue
      has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome ||
        packages="$packages chromium-headless-shell fonts-dejavu-core"
      # The Node.js that Playwright brings needs this library, and Chromium does not depend on it.
      dpkg -s libatomic1 2>/dev/null | grep -q 'ok installed' || packages="$packages libatomic1" ;;
    espeak)
      # A test speaks with the system's library, as a computer does for which pip has no eSpeak NG.
      "$python" -c 'import ctypes; ctypes.CDLL("libespeak-ng.so.1")' 2>/dev/null || packages="$packages libespeak-ng1" ;;
    *)
      has "$need" || packages="$packages $need" ;;
  esac
done

if [ -z "$packages" ]; then
  exit 0
fi
if ! has apt-get; then
  echo "Install what your system calls these Debian packages, and then try again:$packages" >&2
  exit 1
fi

install="apt-get update -qq && apt-get install -y -qq --no-install-recommends$packages"
if [ "$(id -u)" -eq 0 ]; then
  echo "Installing these system packages:$packages"
  DEBIAN_FRONTEND=noninteractive sh -c "$install" >/dev/null && exit 0
elif has sudo; then
  echo "Installing these system packages with sudo, which may ask for your password:$packages"
  sudo sh -c "$install" && exit 0
fi
echo "Some system packages are missing. Run this as root, and then try again:" >&2
echo "  $install" >&2
exit 1
