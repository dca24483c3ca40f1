package dev.segue.editor.workbench;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.MenuName;
import java.util.function.BooleanSupplier;

/** Adds actions that one menu keeps together under a title. */
public record ActionGroup(Workbench workbench, MenuName menu, String title) {
  public Action add(String name, Runnable work) {
    return workbench.actions().add(new Action(menu, name, work).group(title));
  }

  /** One that can run only while an archetype is open. */
  public Action addWhileOpen(String name, Runnable work) {
    return addWhileOpen(name, work, () -> true);
  }

  /** The same, with a further condition. */
  public Action addWhileOpen(String name, Runnable work, BooleanSupplier possible) {
    return add(name, work)
        .enabledIf(() -> workbench.archetype().isOpen() && possible.getAsBoolean());
  }
}
