package dev.segue.editor.ui;

/** Where an action is listed. */
public enum MenuName {
  FILE("File"),
  EDIT("Edit"),
  VIEW("View"),
  TRACE("Trace"),
  HELP("Help");

  private final String title;

  MenuName(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
