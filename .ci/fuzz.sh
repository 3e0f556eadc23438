# Fuzzes each target in spec/fuzz for SECONDS, keeping its corpus in build/fuzz. With no time, it is
# a short run that starts from the seeds alone. An input that fails is saved in build/fuzz.
[[ $# -le 1 && ${1:-1} =~ ^[1-9][0-9]*$ ]] || { echo "usage: ./dev fuzz [SECONDS]" >&2 && exit 2; }
need_to_build
need clang libclang-rt-dev
out=$root/build/fuzz
mkdir -p "$out/objects"
cmake -DROOT="$root/kernels" -DEXTENSION=glsl -DHEADER=base/embedded.h -DTYPE=umbra_embedded_file \
  -DSYMBOL=umbra_kernel_files -DOUTPUT="$out/kernels.c" -P cmake/embed.cmake

# The parsers need neither a device nor a compiler, so they are built alone. Of the optional
# libraries, only those behind the fuzzed readers are linked.
flags=(-std=c11 -D_XOPEN_SOURCE=700 -O1 -g "-I$root/core" "-I$root/core/include" -isystem /usr/include/stb
  -DUMBRA_WITH_{EXPAT,ISAL,ZSTD} -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
libraries=(-l{spng,jpeg,lcms2,exif,expat,isal,zstd,z,m})
rm -f "$out"/objects/*.o
# Two folders may hold files of the same name, so each object is named after its folder too.
compile='clang "$@" -c -o "$(basename "$(dirname "${!#}")")_$(basename "${!#}" .c).o"'
printf '%s\0' "$out/kernels.c" \
  "$root"/core/base/{arena,array,color,constants,embedded,error,expression,format,hash,index,names,os,text,versioned}.c "$root"/core/base/os_*_posix.c \
  "$root"/core/{codec,outline}/*.c \
  "$root"/core/shader/{blame,controls,doc,function,literal,prefix,publish,tags,token,unit,weight}.c |
  (cd "$out/objects" && xargs -0 -n 1 -P "$(nproc)" bash -c "$compile" - "${flags[@]}")
rm -f "$out/parsers.a"
ar rcs "$out/parsers.a" "$out"/objects/*.o

for source in spec/fuzz/*.c; do
  name=$(basename "$source" .c)
  clang "${flags[@]}" "$source" "$out/parsers.a" "${libraries[@]}" -o "$out/$name"
  corpus=$out/$name-corpus limit=("-max_total_time=${1:-}")
  [ $# -gt 0 ] || { corpus=$out/scratch limit=(-seed=1 -runs=20000) && rm -rf "$corpus"; }
  mkdir -p "$corpus"
  seeds=(-dict=spec/fuzz/glsl.dict kernels)
  [ ! -d "spec/fuzz/${name}s" ] || seeds=("spec/fuzz/${name}s")
  "$out/$name" "${limit[@]}" -max_len=2048 -timeout=10 -artifact_prefix="$out/$name-" \
    "$corpus" "${seeds[@]}" >"$out/$name.log" 2>&1 || { tail -n 60 "$out/$name.log" >&2 && exit 1; }
  echo "$name: $(tail -n 1 "$out/$name.log")"
done
