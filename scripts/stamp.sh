#!/bin/sh
# Trunk's last step. It names the build after its contents, moves the code and styles into a folder of that name, so
# that no cache can mix two builds, and gives the service worker the hash of every file.
set -eu
export LC_ALL=C
cd "${1:-$TRUNK_STAGING_DIR}"

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# Lines of "HASH  PATH".
hashes() {
  find . -type f "$@" | sed 's|^\./||' | sort | while read -r file; do sha256 "$file"; done
}

rewrite() {
  file=$1
  shift
  sed -E "$@" "$file" >"$file.new"
  mv "$file.new" "$file"
}

# One stylesheet, so that the first board waits for one round of requests.
for sheet in $(sed -nE 's|.*rel="stylesheet" href="([^"]*/)?([^"/]+)".*|\2|p' index.html); do
  cat "$sheet" >>styles.css
  rm "$sheet"
done
rewrite index.html -e '/rel="stylesheet"/d' -e 's|</head>|  <link rel="stylesheet" href="styles.css" /></head>|'

build=app-$(hashes | sha256 | cut -c 1-12)
mkdir "$build"
for file in *; do
  case $file in
    "$build" | index.html | sw.js | manifest.webmanifest | icon*) ;;
    *) mv "$file" "$build" ;;
  esac
done

rewrite index.html \
  -e '/<link data-trunk/d' -e '/^ *$/d' \
  -e "s#([^\"/]+\\.(css|js|wasm))\"#$build/\\1\"#g" \
  -e "s#(name=\"build\" content=\")\\.#\\1$build#"

files=$(hashes ! -name index.html ! -name sw.js | sed -E 's|^([0-9a-f]+) +(.*)|"\2": "\1",|' | tr '\n' ' ')
rewrite sw.js -e "s|^const BUILD = .*|const BUILD = \"$build\";|" -e "s|^const FILES = .*|const FILES = { $files};|"
