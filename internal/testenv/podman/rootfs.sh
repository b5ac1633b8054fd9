#!/usr/bin/env bash
# Prints a tar of a small root file system, gathered in the empty folder $1 from this machine's
# programs and the libraries that they load. It expects Debian's layout and conda-forge's Node.
set -euo pipefail
cd "$1"
umask 022
mkdir -p usr/{bin,lib,lib64,sbin} etc opt/node/{bin,lib/node_modules} var/cache/fontconfig tmp
chmod 755 . && chmod 1777 tmp
ln -s usr/{bin,lib,lib64,sbin} .

# Hard links where the file system has them: the tree is only read.
take() { mkdir -p "./$(dirname "$2")" && { cp -alLT "$1" "./$2" 2>/dev/null || cp -aLT --remove-destination "$1" "./$2"; }; }
libraries() { ldd "$@" 2>/dev/null | grep -oP '(=> |^\t)\K/\S+' | sort -u; }

programs=()
for name in sh bash env cat ls mkdir rm cp mv ln chmod touch sleep id uname dirname basename readlink head tail sed grep find tr cut expr findmnt git; do
  programs+=("$(PATH=/usr/bin:/bin type -P "$name")")
  take "${programs[-1]}" "/usr/bin/$name"
done

node=$(node --print process.execPath)
prefix=$(dirname "$(dirname "$node")")
take "$node" /opt/node/bin/node
take "$prefix/lib/node_modules/npm" /opt/node/lib/node_modules/npm
ln -s ../lib/node_modules/npm/bin/npm-cli.js opt/node/bin/npm

system=/usr/lib/$(uname -m)-linux-gnu
# Loaded by name, by Chromium and by DSH's native packages.
loaded=("$system"/lib{softokn3,freeblpriv3,nssckbi}.so "$system"/lib{stdc++.so.6,util.so.1,rt.so.1,resolv.so.2})
for path in /usr/bin/chromium /usr/lib/chromium/{chromium,chrome_crashpad_handler,*.pak,*.dat,*.bin,locales,libEGL.so,libGLESv2.so,*swiftshader*,libvulkan.so.1} \
  /etc/chromium.d /etc/fonts /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf "${loaded[@]}"; do
  [ ! -e "$path" ] || take "$path" "$path"
done
for path in $(libraries "${programs[@]}" "${loaded[@]}" "$node" /usr/lib/chromium/chromium); do
  case $path in
    "$prefix"/*) take "$path" "/opt/node/lib/$(basename "$path")" ;;
    *) [ -e "./$path" ] || take "$path" "$path" ;;
  esac
done
tar --create --hard-dereference --owner 0 --group 0 .
