# More of the optional libraries that core/codec is linked with.
umbra_optional_codec(EXPAT "Read and keep XMP" expat.h "" expat)
umbra_optional_codec(ZSTD "Read and write Zstandard in KTX2" zstd.h "" zstd)

# OpenEXR's pixels are read by its C++ library, which comes with the C one that was found.
if(UMBRA_WITH_OPENEXR AND UMBRA_OPENEXR_INCLUDE_DIR AND UMBRA_OPENEXR_LIBRARY)
  enable_language(CXX)
  set(umbra_reads_exr ON)
  umbra_need_library(libopenexr-dev OpenEXR)
  umbra_need_library(libimath-dev Imath)
endif()
