# Runs the specs of video on FFmpeg 8, from conda-forge. Every other job has Debian's, which is 5.1 on Debian 12.
need_to_test
need_from_conda ffmpeg_8 'ffmpeg=8.*=gpl*'
prefix=$root/build/ffmpeg_8
# The rest of that folder would take the place of Debian's headers and programs. Its libraries need its C++ runtime.
mkdir -p "$prefix"/only/{include,bin,runtime}
ln -sfn "$prefix"/include/lib{avcodec,avformat,avutil,swresample} "$prefix/only/include"
ln -sf "$prefix"/bin/ff{mpeg,probe} "$prefix/only/bin"
ln -sf "$prefix"/lib/lib{stdc++.so.6,gcc_s.so.1} "$prefix/only/runtime"
build with_ffmpeg_8 -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-Werror=deprecated-declarations \
  -DCMAKE_INCLUDE_PATH="$prefix/only/include" -DCMAKE_BUILD_RPATH="$prefix/lib" -DUMBRA_WITH_{WINDOW,OPENEXR}=OFF
export PATH=$prefix/only/bin:$PATH LD_LIBRARY_PATH=$prefix/only/runtime
[ $# -gt 0 ] || set -- spec/video spec/cli/{video,render}_spec.lua
exec bash spec/run.sh "$@"
