# The macOS part of scripts/package: a .dmg.
# shellcheck shell=bash disable=SC2154,SC2034

image=$work/Segue.app
app=$image/Contents/app
runtime=$image/Contents/runtime/Contents/Home
# jpackage refuses a version that begins with 0 here. The last --app-version wins.
about+=(--app-version "${version#0.}")

make_image() {
  jpackage_image --name Segue --icon packaging/icons/segue.icns \
    --mac-package-identifier dev.segue.editor --mac-app-category graphics-design
}

make_installers() {
  add_documents "$image/Contents/Resources"
  # Files were added since jpackage sealed it, and macOS calls an app with a broken seal damaged.
  chmod -R u+w "$image"
  codesign --force --deep --sign - "$image"
  "$jdk/bin/jpackage" --type dmg --app-image "$image" --dest "$work/dmg" --name Segue "${about[@]}"
  mv "$work"/dmg/*.dmg "$dist/segue-$version-macos-$(uname -m).dmg"
}
