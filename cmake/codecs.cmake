# The libraries behind core/codec.
umbra_need_header(libstb-dev stb_image.h stb)
umbra_need_header(libspng-dev spng.h)
umbra_need_library(libspng-dev spng)
