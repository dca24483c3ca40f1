package dev.segue.editor.shell;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.StackPane;

/** The menus, made from the actions, the name of the open file, and the choice of a layout. */
final class TopBar extends StackPane {
  private static final int MOST_ROWS = 19;
  private static final String CLIPBOARD_GROUP = "Clipboard";

  private final Workbench workbench;
  private final RecentFiles recent;
  private final Label name = Controls.label("", "muted");

  TopBar(Workbench workbench, RecentFiles recent, StringProperty windowTitle, Node jobs) {
    this.workbench = workbench;
    this.recent = recent;
    MenuBar bar = new MenuBar();
    for (MenuName id : MenuName.values()) {
      // A menu with no items does not open, so each starts with a blank one.
      Menu menu = new Menu("_" + id.title(), null, new MenuItem());
      menu.setId("menu-" + id.title().toLowerCase(Locale.ROOT));
      menu.setOnShowing(event -> menu.getItems().setAll(itemsOf(id)));
      bar.getMenus().add(menu);
    }
    name.setId("file-name");
    name.setMouseTransparent(true);
    name.maxWidthProperty().bind(widthProperty().subtract(600));
    name.setAlignment(Pos.CENTER);
    getStyleClass().add("top-bar");
    setAlignment(jobs, Pos.CENTER_RIGHT);
    getChildren().addAll(bar, name, jobs);
    windowTitle.set("Segue");
    Redraw.on(
        this,
        () -> showName(windowTitle),
        workbench.document().workspaceProperty(),
        workbench.archetype().assetsProperty());
  }

  private void showName(StringProperty windowTitle) {
    boolean open = workbench.archetype().isOpen();
    String mark = workbench.document().workspace().unsaved().isEmpty() ? "" : "  •";
    name.setText(open ? workbench.archetype().path().getFileName() + mark : "");
    windowTitle.set(open ? name.getText() + " – Segue" : "Segue");
  }

  private List<MenuItem> itemsOf(MenuName menu) {
    Map<String, Action> byName = new LinkedHashMap<>();
    workbench.actions().complete().stream()
        .filter(action -> action.menu() == menu)
        .forEach(action -> byName.putIfAbsent(action.name(), action));
    Map<String, List<Action>> groups =
        byName.values().stream()
            .collect(
                Collectors.groupingBy(Action::groupTitle, LinkedHashMap::new, Collectors.toList()));
    // Quit ends its menu, whatever is registered later.
    Optional.ofNullable(groups.remove(FileActions.LAST_GROUP))
        .ifPresent(last -> groups.put(FileActions.LAST_GROUP, last));
    Set<String> folded = foldedGroups(groups);
    List<MenuItem> items = new ArrayList<>();
    groups.forEach(
        (title, actions) -> {
          if (folded.contains(title)) {
            return;
          }
          if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
          }
          actions.forEach(action -> items.add(itemOf(action)));
          if (title.equals(FileActions.OPEN_GROUP)) {
            items.add(recentMenu());
          }
        });
    if (!folded.isEmpty()) {
      items.add(new SeparatorMenuItem());
    }
    groups.forEach(
        (title, actions) -> {
          if (folded.contains(title)) {
            items.add(
                new Menu(title, null, actions.stream().map(this::itemOf).toArray(MenuItem[]::new)));
          }
        });
    return items;
  }

  /** Later groups become submenus until the menu fits a small screen. */
  private static Set<String> foldedGroups(Map<String, List<Action>> groups) {
    List<String> titles = new ArrayList<>(groups.keySet());
    Collections.reverse(titles);
    int rows = groups.values().stream().mapToInt(List::size).sum();
    Set<String> folded = new HashSet<>();
    for (String title : titles) {
      int size = groups.getOrDefault(title, List.of()).size();
      if (rows > MOST_ROWS && size > 2 && !title.isEmpty() && !title.equals(CLIPBOARD_GROUP)) {
        folded.add(title);
        rows -= size - 1;
      }
    }
    return folded;
  }

  private MenuItem itemOf(Action listed) {
    Optional<Action> available = workbench.actions().available(listed.name());
    Action action = available.orElse(listed);
    MenuItem item =
        action
            .checked()
            .<MenuItem>map(
                on -> {
                  CheckMenuItem check = new CheckMenuItem();
                  check.setSelected(on.getValue());
                  return check;
                })
            .orElseGet(MenuItem::new);
    item.setMnemonicParsing(false);
    item.setText(action.label());
    item.setDisable(available.isEmpty());
    action.shortcuts().stream().findFirst().ifPresent(item::setAccelerator);
    item.setOnAction(event -> action.run());
    return item;
  }

  private Menu recentMenu() {
    Menu menu = new Menu("Open recent");
    for (Path file : recent.files()) {
      menu.getItems().add(Controls.item(file.toString(), () -> workbench.navigation().open(file)));
    }
    menu.setDisable(menu.getItems().isEmpty());
    return menu;
  }
}
