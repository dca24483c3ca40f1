package dev.segue.editor.preview.drive;

import dev.segue.editor.document.edits.Hues;
import dev.segue.editor.document.edits.PressEdits;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Focus;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.ui.Typing;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceRow;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A chip for each tag, lit while the game asks for it. A click or a digit key plays the game's
 * part.
 */
public final class DrivePanel extends VBox {
  private static final int KEYS = 10;

  /** A dimension with more has a menu for the rest. */
  private static final int MOST_CHIPS = 24;

  private record Chip(TagRef tag, ToggleButton button) {}

  private final Workbench workbench;
  private final LiveTrace live;
  private final VBox dimensions = Controls.styled(new VBox(), "dimensions");
  private final Button record;
  private final List<Chip> chips = new ArrayList<>();
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
  private @Nullable List<List<String>> shownNames;
  private boolean shiftClick;

  public DrivePanel(Workbench workbench, LiveTrace live) {
    this.workbench = workbench;
    this.live = live;
    Action recording =
        workbench
            .actions()
            .add(
                new Action(MenuName.TRACE, "Record", live::toggleRecording)
                    .keys("Shortcut+R")
                    .group("Traces")
                    .checkedWhen(live.recording())
                    .enabledIf(workbench.archetype()::isOpen));
    record =
        Controls.tip(
            Controls.styled(Controls.button("", recording::run), "chip", "record"),
            "Record what you drive as a new trace  (" + recording.shortcutText() + ")");
    record.setId("record");
    setId("drive");
    setMinWidth(0);
    Theme.addStylesheet(this, "drive.css");
    getChildren().addAll(Controls.header("Drive", record), dimensions);
    Redraw.on(
        this,
        this::refresh,
        workbench.replay().timelineProperty(),
        workbench.transport().frameProperty(),
        live.recording());
    addEventFilter(MouseEvent.MOUSE_RELEASED, click -> shiftClick = click.isShiftDown());
    Focus.onScene(
        this,
        scene -> {
          scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> onKey(key, scene));
          scene.addEventFilter(KeyEvent.KEY_RELEASED, key -> down.clear());
        });
  }

  /** Where the inputs go. */
  public LiveTrace live() {
    return live;
  }

  /** Adds controls above the tags. */
  public void addLead(Node section) {
    getChildren().add(1, section);
  }

  /** Adds controls below the tags. */
  public DrivePanel addSection(Node section) {
    getChildren().add(section);
    return this;
  }

  private void refresh() {
    TagSchema schema = schema();
    List<List<String>> names =
        Stream.concat(
                Stream.of(schema.dimensions(), inputs()),
                IntStream.range(0, schema.dimensions().size()).mapToObj(schema::tags))
            .toList();
    if (!names.equals(shownNames)) {
      shownNames = names;
      build(schema);
    }
    chips.forEach(
        chip ->
            chip.button().setSelected(live.askedTag(chip.tag().dimension()) == chip.tag().tag()));
    record.setText(live.recording().get() ? "■ Stop" : "● Record");
    record.pseudoClassStateChanged(PseudoClass.getPseudoClass("on"), live.recording().get());
  }

  private void build(TagSchema schema) {
    chips.clear();
    dimensions.getChildren().clear();
    if (!inputs().isEmpty()) {
      FlowPane buttons = Controls.styled(new FlowPane(), "tags");
      for (String input : inputs()) {
        Button button = Controls.styled(Controls.button(input, () -> live.press(input)), "chip");
        button.setId("press-" + Names.key(input));
        buttons.getChildren().add(narrow(button, "Press " + input + " once"));
      }
      dimensions.getChildren().add(new VBox(2, Controls.label("Press", "muted", "small"), buttons));
    }
    for (int dimension = 0; dimension < schema.dimensions().size(); dimension++) {
      List<String> tags = schema.tags(dimension);
      FlowPane row = Controls.styled(new FlowPane(), "tags");
      row.setMinWidth(0);
      MenuButton more = Controls.styled(new MenuButton("More"), "small");
      for (int index = 0; index < tags.size(); index++) {
        TagRef tag = new TagRef(dimension, index);
        if (index < MOST_CHIPS) {
          row.getChildren().add(chip(tag, tags.get(index)));
        } else {
          more.getItems().add(Controls.item(tags.get(index), () -> ask(tag, false)));
        }
      }
      if (tags.size() > MOST_CHIPS) {
        row.getChildren().add(more);
      }
      Label title = Controls.label(schema.dimensions().get(dimension), "hued", "small");
      int hue = Hues.of(workbench.replay().archetype().assets().graph().value(), dimension);
      dimensions.getChildren().add(Palette.tint(new VBox(2, title, row), hue));
    }
    if (chips.isEmpty()) {
      dimensions
          .getChildren()
          .setAll(
              Controls.paragraph(
                  "Add tags to the graph, and try them out here.", "muted", "small"));
    }
  }

  private ToggleButton chip(TagRef tag, String name) {
    int number = chips.size();
    String digit = String.valueOf((number + 1) % KEYS);
    String key =
        number < KEYS ? "  (" + digit + ")" : number < 2 * KEYS ? "  (Shift+" + digit + ")" : "";
    String tip = "Ask for " + name + ", or take it away" + key;
    ToggleButton button =
        narrow(Controls.chip(name), tip + "\nShift-click asks for a tenth of a second.");
    button.setOnAction(
        event -> {
          ask(tag, shiftClick);
          shiftClick = false;
          refresh();
        });
    chips.add(new Chip(tag, button));
    return button;
  }

  /** A long name is cut short, and the tooltip has it whole. */
  private static <C extends Control> C narrow(C chip, String tooltip) {
    chip.setMinWidth(0);
    chip.setMaxWidth(150);
    return Controls.tip(chip, tooltip);
  }

  private void ask(TagRef tag, boolean briefly) {
    TagSchema schema = schema();
    String dimension = schema.dimensions().get(tag.dimension());
    List<String> names = schema.tags(tag.dimension());
    int present = live.askedTag(tag.dimension());
    if (briefly) {
      live.pulse(
          dimension,
          names.get(tag.tag()),
          present == tag.tag() || present == TagSchema.NONE ? TraceRow.NO_TAG : names.get(present));
    } else {
      live.setTag(dimension, present == tag.tag() ? TraceRow.NO_TAG : names.get(tag.tag()));
    }
  }

  /** A key that is held down counts once. */
  private void onKey(KeyEvent key, Scene scene) {

    if (!key.getCode().isDigitKey()
        || key.isShortcutDown()
        || key.isAltDown()
        || Typing.takes(key, scene.getFocusOwner())
        || getScene() == null) {
      return;
    }
    String name = key.getCode().name();
    int number =
        Math.floorMod(name.charAt(name.length() - 1) - '1', KEYS) + (key.isShiftDown() ? KEYS : 0);
    if (number < chips.size() && down.add(key.getCode())) {
      ask(chips.get(number).tag(), false);
      key.consume();
    }
  }

  private List<String> inputs() {
    return PressEdits.inputs(workbench.replay().archetype().assets().graph().value());
  }

  private TagSchema schema() {
    return workbench.replay().timeline().controller().schema();
  }
}
