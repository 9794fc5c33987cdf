# shellcheck shell=bash
# For scripts that download packages of another suite or architecture, and install nothing.

# Prints the Debian mirror that this system uses.
debian_mirror() {
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p | grep . || {
    echo "This system has no Debian mirror among its package sources. Try apt-get update." >&2
    return 1
  }
}

# private_apt WORK deb|deb-src SUITE ARCHITECTURE ARGUMENT...
# Runs apt-get on lists and a cache of its own in the folder WORK, which leaves the system's alone.
private_apt() {
  local work=$1 mirror
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/sources"
    -o "Dir::State::lists=$work/lists" -o "Dir::State::status=$work/status" -o "Dir::Cache=$work/cache"
    -o "APT::Architecture=$4" -o "APT::Architectures=$4" -o Acquire::Languages=none)
  if [[ ! -f $work/sources.list ]]; then
    mirror=$(debian_mirror) || return
    mkdir -p "$work"/{lists/partial,cache/archives/partial,sources}
    touch "$work/status"
    chmod go+rx "$work"
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $3 main" >"$work/sources.list"
    "${apt[@]}" update --error-on=any || return
  fi
  "${apt[@]}" "${@:5}"
}

# unpack_packages WORK SUITE ARCHITECTURE PACKAGE...
# Unpacks the packages, and all that they depend on, in WORK/unpacked.
unpack_packages() {
  local package
  private_apt "$1" deb "$2" "$3" install --download-only --yes --no-install-recommends "${@:4}" || return
  for package in "$1"/cache/archives/*.deb; do dpkg --extract "$package" "$1/unpacked" || return; done
}
