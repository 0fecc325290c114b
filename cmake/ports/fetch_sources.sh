#!/usr/bin/env bash
# Unpacks Debian's sources of the C libraries, with Debian's patches, into FOLDER/NAME.
# It uses the mirrors that apt already knows, and changes none of apt's own settings.
set -euo pipefail

mkdir -p "$1"
cd "$1"
folder=$PWD

# A name, its source package, and the suite whose version is wanted. Three come from Debian 13,
# because mirrors do not always have Debian 12's sources of them.
libraries=(
    "sdl libsdl2 bookworm" "sdl_image libsdl2-image bookworm" "sdl_ttf libsdl2-ttf bookworm"
    "sdl_mixer libsdl2-mixer bookworm" "freetype freetype bookworm" "gif giflib bookworm"
    "png libpng1.6 bookworm" "jpeg libjpeg-turbo bookworm" "zlib zlib bookworm"
    "cairo cairo bookworm" "pixman pixman trixie" "unibreak libunibreak trixie"
    "rapidcheck rapidcheck trixie" "utf8proc utf8proc bookworm")

# These decode no files, so upstream's source will do when a mirror lacks Debian's patches.
may_go_unpatched=(unibreak pixman rapidcheck)

mirror_of() {
    apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $1" | sed -n 1p
}

apt_in() {
    "$2" -qq -o Dir::Etc::SourceList="$folder/apt/$1.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$folder/apt/$1" -o Dir::Cache="$folder/apt/$1-cache" \
        -o APT::Sandbox::User="$(id -un)" "${@:3}"
}

read_lists() {
    local own main security suite
    own=$(source /etc/os-release && echo "$VERSION_CODENAME")
    main=$(mirror_of "$own")
    security=$(mirror_of "$own-security")
    if [[ -z $main ]] || ! grep -q '^ID=debian' /etc/os-release; then
        echo "The ports are built from Debian's source packages, so they need Debian." >&2
        exit 2
    fi
    for suite in bookworm trixie; do
        mkdir -p "apt/$suite/partial" "apt/$suite-cache"
        local line="deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
        echo "$line $main $suite main" >"apt/$suite.list"
        if [[ -n $security ]]; then
            echo "$line $security $suite-security main" >>"apt/$suite.list"
        fi
        apt_in "$suite" apt-get update
    done
}

# A mirror may lack the files of the newest revision, so each is tried, newest first.
fetch() {
    local name=$1 package=$2 suite=$3 version
    for version in $(apt_in "$suite" apt-cache showsrc --only-source "$package" |
        sed -n 's/^Version: //p' | sort -Vru); do
        rm -f ./*.dsc
        if apt_in "$suite" apt-get source --download-only "$package=$version" >/dev/null 2>&1; then
            dpkg-source -x ./*.dsc source >/dev/null 2>&1
            echo "$package $version" >source/VERSION.txt
            return
        fi
        echo "The mirror lacks some of $package $version" >&2
    done

    if [[ " ${may_go_unpatched[*]} " != *" $name "* ]]; then
        echo "$package cannot be had with Debian's patches, and must not be used without." >&2
        exit 2
    fi
    apt_in "$suite" apt-get source --download-only --tar-only "$package" >/dev/null 2>&1 || true
    mkdir source
    tar -xf "$package"_*.orig.tar.?z -C source --strip-components=1
    echo "$package $version, without Debian's patches" >source/VERSION.txt
}

for library in "${libraries[@]}"; do
    read -r name package suite <<<"$library"
    if [[ ! -d $name ]]; then
        [[ -n ${has_lists:-} ]] || read_lists
        has_lists=yes
        rm -rf download && mkdir download
        (cd download && fetch "$name" "$package" "$suite")
        mv download/source "$name"
    fi
done
rm -rf download apt
