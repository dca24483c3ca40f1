package dev.segue.editor.shell;

import java.util.Locale;

/** The parts of the window that hold one panel each. */
enum Place {
  DRIVE,
  PREVIEW,
  INSPECTOR,
  TRANSPORT,
  TIMELINE,
  WHY,
  EVENTS;

  String title() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
