package dev.segue.editor.shell;

/** The parts of the window that hold one panel each. */
enum Place {
  DRIVE,
  PREVIEW,
  INSPECTOR,
  TRANSPORT,
  TIMELINE,
  WHY,
  EVENTS
}
