# Runs the shaders of two npm packages, and draws a contact sheet of each into build/dialects.
need_to_test
command -v npm >/dev/null || need npm
build release -DUMBRA_TESTS=ON
export UMBRA_PACKAGES=$root/build/dialects

# Only their files are wanted: no dependency is installed, and no script of theirs is run.
unpack() {
  local folder=$UMBRA_PACKAGES/$1
  [ ! -e "$folder/$2" ] || return 0
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder" && quietly npm pack --ignore-scripts "$1@$2" && tar -xzf "$1-$2.tgz" --strip-components=1 && touch "$2")
}

unpack gl-transitions 1.71.0
unpack interactive-shader-format 2.9.0
exec bash spec/run.sh spec/dialects/packages.lua "$@"
