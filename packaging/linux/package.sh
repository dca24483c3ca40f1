# The Linux part of scripts/package: a portable archive and a .deb.
# shellcheck shell=bash disable=SC2154,SC2034

image=$work/segue
app=$image/lib/app
runtime=$image/lib/runtime

make_image() {
  jpackage_image --name segue --icon packaging/icons/segue.png
  cp packaging/linux/segue "$image/"
  cp packaging/linux/locale.sh "$image/lib/"
}

make_installers() {
  add_documents "$image"
  # The archive of classes is written read-only, and the builder's umask may be anything.
  chmod -R u+w,go=rX "$image"
  tar -C "$work" --owner=0 --group=0 -czf "$dist/segue-$version-linux-$(uname -m).tar.gz" segue
  if command -v dpkg-deb >/dev/null; then
    make_deb
  else
    echo "This system has no dpkg-deb, so there is only the portable archive." >&2
  fi
}

# jpackage's own .deb registers its menu entry from a script that fails where there is no desktop,
# puts nothing on the PATH, and depends on the builder's whole tree of libraries. This one is files only.
make_deb() {
  local tree=$work/deb architecture
  architecture=$(dpkg --print-architecture)
  mkdir -p "$tree"/{DEBIAN,opt,usr/bin}
  cp -al "$image" "$tree/opt/"
  ln -s /opt/segue/segue "$tree/usr/bin/segue"
  install -Dm644 packaging/linux/segue.desktop "$tree/usr/share/applications/segue.desktop"
  install -Dm644 packaging/linux/mime.xml "$tree/usr/share/mime/packages/segue.xml"
  install -Dm644 packaging/icons/segue.png "$tree/usr/share/icons/hicolor/256x256/apps/segue.png"
  install -Dm644 packaging/icons/segue.svg "$tree/usr/share/icons/hicolor/scalable/apps/segue.svg"
  install -Dm644 packaging/NOTICES.md "$tree/usr/share/doc/segue/copyright"
  (cd "$tree" && find opt usr -type f -exec md5sum {} +) >"$tree/DEBIAN/md5sums"
  cat >"$tree/DEBIAN/control" <<END
Package: segue
Version: $version
Architecture: $architecture
Maintainer: The Segue project
Installed-Size: $(du -sk "$tree" | cut -f 1)
Depends: $(dependencies)
Recommends: libgl1-mesa-dri
Section: graphics
Priority: optional
Description: editor for character animation state graphs
 Designers tune holds and crossfades in a node graph while a 3D preview plays
 the real controller. Testers replay and verify recorded traces.
END
  chmod -R go=rX "$tree"
  dpkg-deb --root-owner-group -Zxz -z3 --build "$tree" "$dist/segue_${version}_$architecture.deb" >/dev/null
}

dependencies() {
  printf %s "libc6, libstdc++6, zlib1g, libgtk-3-0 | libgtk-3-0t64, libgl1, libxtst6, libxxf86vm1"
  printf %s ", libasound2 | libasound2t64, libfreetype6, fontconfig"
  # A distribution's JDK leaves these to the system, where Temurin brings its own.
  if grep -q liblcms2 "$runtime/lib/liblcms.so"; then
    printf %s ", liblcms2-2, libharfbuzz0b, libjpeg62-turbo | libjpeg8"
  fi
}
