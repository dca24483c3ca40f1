package dev.segue.editor.shell;

import dev.segue.editor.document.Document;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Workbench;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.stage.Popup;
import javafx.stage.Window;

/** Undo, the tabs, the theme and Help. */
final class WindowActions {
  static final String LIGHT_THEME = "theme.light";

  private WindowActions() {}

  static void install(Workbench workbench, Node owner, Pages pages) {
    Actions actions = workbench.actions();
    Document document = workbench.document();
    ActionGroup history = workbench.actions(MenuName.EDIT, "History");
    history
        .add("Undo", () -> travel(workbench, "Undone: ", document.undoName(), document::undo))
        .keys("Shortcut+Z")
        .detail(() -> document.undoName().orElse(""))
        .enabledIf(() -> document.undoName().isPresent() || document.isInGesture());
    history
        .add("Redo", () -> travel(workbench, "Redone: ", document.redoName(), document::redo))
        .keys("Shortcut+Shift+Z", "Shortcut+Y")
        .detail(() -> document.redoName().orElse(""))
        .enabledIf(() -> document.redoName().isPresent());
    workbench
        .actions(MenuName.VIEW, "Palette")
        .add("Command palette…", () -> new CommandPalette(actions).showOver(owner))
        .keys("Shortcut+Shift+P", "Shortcut+K")
        .enabledIf(() -> Window.getWindows().stream().noneMatch(WindowActions::isPalette));
    int number = 1;
    for (Panels.Page page : Panels.PAGES) {
      Action show =
          workbench
              .actions(MenuName.VIEW, page.isTab() ? "Tabs" : "Assets")
              .addWhileOpen(page.title(), () -> pages.open(page));
      if (page.isTab()) {
        show.keys("Shortcut+" + number++);
      }
    }
    BooleanProperty light = workbench.settings().flag(LIGHT_THEME, false);
    light.addListener((property, before, on) -> Theme.current().set(on ? Theme.LIGHT : Theme.DARK));
    actions.add(
        Action.toggle(MenuName.VIEW, "Light theme", light)
            .keys("Shortcut+Shift+L")
            .group("Window"));
    actions.add(new Action(MenuName.HELP, "Tutorial", () -> Help.showTutorial(owner)).keys("F1"));
    actions.add(
        new Action(MenuName.HELP, "Keyboard shortcuts", () -> Help.showShortcuts(owner, actions))
            .keys("Shortcut+Slash"));
    actions.add(
        new Action(MenuName.HELP, "About Segue", () -> Help.showAbout(owner)).group("About"));
  }

  private static void travel(
      Workbench workbench, String verb, Optional<String> step, Runnable move) {
    if (!workbench.document().cancelGesture()) {
      move.run();
      step.ifPresent(name -> workbench.notices().info(verb + name));
    }
  }

  private static boolean isPalette(Window window) {
    return window instanceof Popup && window.getScene().getRoot().lookup(".palette") != null;
  }
}
