# Writes OUTPUT, the table of built-in composites: every `umbra_status umbra_composite_NAME(` in
# the C files of ROOT. Adding one then touches no list.
file(GLOB sources "${ROOT}/*.c")
set(prototypes "")
set(rows "")
foreach(source IN LISTS sources)
  file(STRINGS "${source}" lines REGEX "^umbra_status umbra_composite_[a-z0-9_]+\\(")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^umbra_status umbra_composite_([a-z0-9_]+).*" "\\1" name "${line}")
    string(APPEND prototypes "umbra_status umbra_composite_${name}(const umbra_call *, umbra_output *);\n")
    string(APPEND rows "    {\"${name}\", umbra_composite_${name}},\n")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}"
  "#include \"runtime/call.h\"\n${prototypes}const umbra_composite umbra_composites[] = {\n${rows}    {0},\n};\n")
