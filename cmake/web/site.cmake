# Puts the site together in BUILD/site.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(site ${BUILD}/site)
file(SIZE ${BUILD}/catmaze.wasm WASM_BYTES)

file(COPY ${BUILD}/catmaze.js ${BUILD}/catmaze.wasm ${BUILD}/parts/icon-192.png ${BUILD}/parts/icon-512.png
    ${BUILD}/parts/licences.txt ${here}/manifest.json ${here}/../catmaze.svg DESTINATION ${site})
file(COPY_FILE ${WHOLE_FONT} ${site}/chinese.ttc ONLY_IF_DIFFERENT)
configure_file(${here}/index.html ${site}/index.html @ONLY)

# A browser takes a new version when the service worker's text changes, so that names all the rest.
set(files index.html catmaze.js catmaze.wasm catmaze.svg manifest.json icon-192.png icon-512.png)
foreach(name IN LISTS files)
    file(SHA256 ${site}/${name} hash)
    string(SHA256 VERSION "${VERSION}${hash}")
endforeach()
list(JOIN files "', '" FILES)
configure_file(${here}/offline.js ${site}/offline.js @ONLY)
