# Video needs only FFmpeg's headers to build. Its libraries are loaded when a video is first used.
# The oldest that will do is 5.1, which added av_channel_layout_copy.
umbra_loaded_codec(FFMPEG "Read and write video" av_channel_layout_copy
  libavformat/avformat.h libavcodec/avcodec.h libavutil/channel_layout.h libswresample/swresample.h)
get_target_property(umbra_has_video umbra_dependencies INTERFACE_COMPILE_DEFINITIONS)
string(REGEX MATCH UMBRA_WITH_FFMPEG umbra_has_video "${umbra_has_video}")
