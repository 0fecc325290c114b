# Writes the files under ROOT to the C++ source OUTPUT, sorted by name.
file(GLOB_RECURSE names RELATIVE ${ROOT} ${ROOT}/*)
list(SORT names)

set(rows "")
foreach(name IN LISTS names)
    file(READ ${ROOT}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "    {\"${name}\", \"${bytes}\"sv},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"engine/core/text/assets.hpp\"
using namespace std::string_view_literals;
constexpr engine::Asset table[] = {
${rows}};
std::span<const engine::Asset> engine::all_assets() { return table; }
")
