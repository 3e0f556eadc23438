# Checks that includes run one way: down the list of layers, and in no circle within one.
layers=(video files host runtime rewrite scene composites lower graph text ffmpeg "plan shader gpu codec outline" base)
declare -A rank
for i in "${!layers[@]}"; do
  for layer in ${layers[i]}; do rank[$layer]=$i; done
done

# Pairs of modules. A header and the C file of its name are one.
includes=$(cd core && grep -oP '^#include "\K(?!umbra/)[^"]+' */*.[ch] | sed -E 's/\.[ch]:/ /; s/\.h$//')
while read -r from to; do
  above=${from%/*} below=${to%/*}
  [ "$above" = "$below" ] || [ "${rank[$above]:?no such layer}" -lt "${rank[$below]:?no such layer}" ] ||
    { echo "core/$from includes $to.h, which is not below it" >&2 && exit 1; }
done <<<"$includes"
tsort <<<"$includes" >/dev/null

! grep -lE '^#include <(unistd|pthread|dlfcn|dirent|fcntl|windows|sys/\w+)\.h>' core/*/*.[ch] | grep -v '^core/base/os' ||
  { echo "those include a system header; use base/os.h" >&2 && exit 1; }
echo "includes run one way"
