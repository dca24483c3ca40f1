package dev.segue.editor.timeline.events;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.state.EventType;
import dev.segue.tools.replay.ReplayEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The controller's events around the playhead, with filters by type and by state. */
public final class EventsPanel extends VBox {
  private final EventTable table;
  private final Map<EventType, ToggleButton> types = new EnumMap<>(EventType.class);
  private final ToggleButton everyFrame =
      toggle("All frames", "List the Updates of every frame, and not only the playhead's", false);
  private final TextField search = Controls.search("State name");

  public EventsPanel(Workbench workbench) {
    table = new EventTable(workbench);
    HBox header = Controls.header("Events");
    for (EventType type : EventType.values()) {
      ToggleButton button =
          toggle(type.name().substring("State".length()), "List " + type + " events", true);
      button.selectedProperty().addListener((property, before, now) -> filter());
      types.put(type, button);
      header.getChildren().add(button);
    }
    everyFrame.selectedProperty().addListener((property, before, now) -> filter());
    search.textProperty().addListener((property, before, now) -> filter());
    search
        .focusedProperty()
        .addListener(
            (property, before, focused) ->
                Controls.show(search, focused || !search.getText().isEmpty()));
    Controls.show(search, false);
    Action find =
        workbench
            .actions()
            .add(
                new Action(MenuName.TRACE, "Search the events", this::openSearch)
                    .keys("Shortcut+Shift+F")
                    .group("Jump")
                    .enabledIf(workbench.archetype()::isOpen));
    header.getChildren().addAll(everyFrame, Controls.iconButton(Feather.SEARCH, find));
    setId("events");
    Theme.addStylesheet(this, "events.css");
    setVgrow(table, Priority.ALWAYS);
    setMargin(search, new Insets(0, 10, 2, 10));
    getChildren().addAll(header, search, table);
  }

  /** The rows in view, from the top. */
  public List<ReplayEvent> shown() {
    return table.shown();
  }

  private void openSearch() {
    Controls.show(search, true);
    search.requestFocus();
  }

  private void filter() {
    Set<EventType> chosen =
        types.entrySet().stream()
            .filter(type -> type.getValue().isSelected())
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    everyFrame.setDisable(!chosen.contains(EventType.StateUpdate));
    table.filter(chosen, everyFrame.isSelected(), search.getText());
  }

  private static ToggleButton toggle(String text, String tooltip, boolean on) {
    ToggleButton button = Controls.tip(Controls.styled(new ToggleButton(text), "filter"), tooltip);
    button.setMinWidth(USE_PREF_SIZE);
    button.setSelected(on);
    return button;
  }
}
