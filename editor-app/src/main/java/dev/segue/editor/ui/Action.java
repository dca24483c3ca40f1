package dev.segue.editor.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;

/**
 * Something that the user can ask for, from a menu, a key, the command palette or a button.
 *
 * <pre>{@code
 * actions.add(new Action(MenuName.EDIT, "Delete", this::delete).keys("Delete").within(panel));
 * }</pre>
 */
public final class Action {
  private final MenuName menu;
  private final String name;
  private final Runnable work;
  private String group = "";
  private Supplier<String> detail = () -> "";
  private List<KeyCombination> keys = List.of();
  private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
  private BooleanSupplier possible = () -> true;
  private @Nullable ObservableValue<Boolean> checked;
  private @Nullable Node scope;
  private boolean toggles;

  public Action(MenuName menu, String name, Runnable work) {
    this.menu = menu;
    this.name = name;
    this.work = work;
  }

  /** Flips a setting, and shows a tick while it is on. */
  public static Action toggle(MenuName menu, String name, Property<Boolean> setting) {
    return new Action(menu, name, () -> setting.setValue(!setting.getValue())).checkedWhen(setting);
  }

  /**
   * Keys such as {@code Shortcut+Shift+Z}, {@code Space} or {@code Comma}. Menus show the first.
   */
  public Action keys(String... combinations) {
    keys = Stream.of(combinations).map(KeyCombination::valueOf).toList();
    return this;
  }

  /** A menu keeps a group's actions together, between separators. */
  public Action group(String title) {
    group = title;
    return this;
  }

  /** For a condition that buttons should follow. */
  public Action enabledWhen(ObservableValue<Boolean> condition) {
    enabled = condition;
    return this;
  }

  /** For a condition that is asked only when a menu opens or a key is pressed. */
  public Action enabledIf(BooleanSupplier condition) {
    possible = condition;
    return this;
  }

  /** Words that follow the name in a menu, such as what Undo would undo. */
  public Action detail(Supplier<String> words) {
    detail = words;
    return this;
  }

  public Action checkedWhen(ObservableValue<Boolean> condition) {
    checked = condition;
    return toggles();
  }

  /** For an action that a second run takes back: a key that is held down runs it once. */
  public Action toggles() {
    toggles = true;
    return this;
  }

  boolean repeats() {
    return !toggles;
  }

  /**
   * Limits the action to the times when this panel has the focus. Several panels may then use one
   * name and one key; the menu lists the name once.
   */
  public Action within(Node panel) {
    scope = panel;
    return this;
  }

  public MenuName menu() {
    return menu;
  }

  public String name() {
    return name;
  }

  /** The name with its present detail. */
  public String label() {
    return (name + " " + detail.get()).strip();
  }

  public String groupTitle() {
    return group;
  }

  public List<KeyCombination> shortcuts() {
    return keys;
  }

  /** The first shortcut as this system writes it, or nothing. */
  public String shortcutText() {
    return keys.isEmpty() ? "" : textOf(keys.get(0));
  }

  /** A shortcut in words, where JavaFX would use a symbol that few know. */
  public static String textOf(KeyCombination key) {
    return key.getDisplayText()
        .replace("↵", "Enter")
        .replace("⌫", "Backspace")
        .replace("⌦", "Delete")
        .replace("Back Space", "Backspace")
        .replace(",", "Comma")
        .replace(".", "Period");
  }

  public ObservableValue<Boolean> enabled() {
    return enabled;
  }

  public Optional<ObservableValue<Boolean>> checked() {
    return Optional.ofNullable(checked);
  }

  /** Gives a panel the name that screen readers and the list of shortcuts know it by. */
  public static Node namePanel(Node panel, String name) {
    panel.setAccessibleText(name);
    panel.getProperties().put(Action.class, name);
    return panel;
  }

  /** The panel that it is limited to, or nothing. */
  public String panelName() {
    return Stream.iterate(scope, Objects::nonNull, Node::getParent)
        .map(node -> node.getProperties().get(Action.class))
        .filter(Objects::nonNull)
        .map(Object::toString)
        .findFirst()
        .orElse("");
  }

  public boolean isScoped() {
    return scope != null;
  }

  /** Whether a key or a menu could run it now. */
  public boolean isAvailable() {
    return (scope == null || Focus.isIn(scope)) && canRun();
  }

  /** Does the work if it is enabled, wherever the focus is. */
  public void run() {
    if (canRun()) {
      work.run();
    }
  }

  private boolean canRun() {
    return enabled.getValue() && possible.getAsBoolean();
  }
}
