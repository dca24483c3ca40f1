package dev.segue.editor.review.qa;

import atlantafx.base.theme.Tweaks;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.TraceHeader;
import dev.segue.tools.compare.Difference;
import dev.segue.tools.compare.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** How the playing trace differs from its baseline or from the game, to be accepted or not. */
final class ReviewPanel extends BorderPane {
  private static final double ROW_HEIGHT = 44;
  private static final int MOST_RULES = 6;

  private final Workbench workbench;
  private final Reviewer reviewer;
  private final TraceVerdicts verdicts;
  private final Baselines baselines;
  private final Label name = Controls.label("", "strong");
  private final Label origin = Controls.label("", "muted", "small");
  private final Label caution = Controls.paragraph("", "warning", "caution");
  private final Label tally = Controls.label("", "muted");
  private final Map<Verdict.Reference, ToggleButton> chips = new LinkedHashMap<>();
  private final ListView<Difference> list = new ListView<>();
  private final VBox brokenRules = new VBox();
  private final Button acceptTrace;
  private final Button acceptAll;
  private final Redraw redraw;

  /** Made once, so that a refresh between a press and a release does not lose the click. */
  private final Node noBaseline;

  private Verdict.@Nullable Reference chosen;
  private Review.@Nullable Side shown;
  private boolean refreshing;

  ReviewPanel(Workbench workbench, Reviewer reviewer, TraceVerdicts verdicts, Baselines baselines) {
    this.workbench = workbench;
    this.reviewer = reviewer;
    this.verdicts = verdicts;
    this.baselines = baselines;
    Theme.addStylesheet(this, "review.css");
    setId("review");
    Controls.named(list, "Differences");
    noBaseline =
        Controls.hint(
            Feather.GIT_PULL_REQUEST,
            "This trace has no baseline. Accept what it plays now, and every later edit that moves one of its events shows here and fails segue verify.",
            Controls.button("Accept as the baseline", baselines::acceptFirst));
    Actions actions = workbench.actions();
    acceptTrace =
        Controls.tip(
            Controls.button("Accept trace", baselines::acceptTrace),
            "Write what plays now as this trace's baseline");
    acceptAll = Controls.button("Accept all traces…", actions.named(Qa.ACCEPT_ALL)::run);
    HBox top = Controls.toolbar(name, origin, Controls.spacer());
    addChip(top, Verdict.Reference.BASELINE, "Compare with the baseline beside the trace");
    addChip(top, Verdict.Reference.GAME, "Compare with the events that the game saw");
    top.getChildren().add(acceptTrace);
    setTop(new VBox(top, caution, brokenRules));
    setCenter(list);
    setBottom(
        Controls.styled(
            Controls.toolbar(
                tally,
                Controls.spacer(),
                Controls.iconButton(Feather.ROTATE_CCW, actions.named(Qa.UNDO_ACCEPT)),
                Controls.iconButton(Feather.SKIP_FORWARD, actions.named(Qa.NEXT_FAILING)),
                Controls.menuButton(
                    Feather.LAYERS, "Accept the traces that one policy has changed", this::groups),
                acceptAll),
            "footer"));
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setCellFactory(unused -> new Row());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((property, before, now) -> reveal(now));
    list.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            accept(list.getSelectionModel().getSelectedItem());
          }
        });
    redraw = Redraw.on(this, this::refresh, reviewer.reviewProperty());
    Redraw.on(this, this::countTraces, verdicts.statuses());
  }

  private void addChip(HBox bar, Verdict.Reference reference, String tooltip) {
    ToggleButton chip = Controls.tip(Controls.chip(""), tooltip);
    chip.setOnAction(
        event -> {
          chosen = reference;
          redraw.request();
        });
    chips.put(reference, chip);
    bar.getChildren().add(chip);
  }

  private List<MenuItem> groups() {
    List<MenuItem> items =
        verdicts.byCause().entrySet().stream()
            .map(
                group ->
                    Controls.item(
                        "Accept "
                            + Numbers.count(group.getValue().size(), "trace")
                            + " changed by "
                            + group.getKey(),
                        () -> baselines.acceptAll(group.getValue())))
            .toList();
    MenuItem none = new MenuItem("No trace differs");
    none.setDisable(true);
    return items.isEmpty() ? List.of(none) : items;
  }

  private void reveal(@Nullable Difference difference) {
    if (difference != null && !refreshing) {
      workbench.transport().pauseAt(difference.frame());
    }
  }

  private void accept(@Nullable Difference difference) {
    if (difference != null && shown != null && canAcceptOne(shown)) {
      baselines.acceptOne(shown, difference);
    }
  }

  /** Accepting against the game starts a baseline from its events, which must not replace one. */
  private boolean canAcceptOne(Review.Side side) {
    Review review = reviewer.review();
    return review.file() != null && review.fault() == null && review.sides().indexOf(side) == 0;
  }

  private void refresh() {
    Review review = reviewer.review();
    Review.Side side =
        Optional.ofNullable(chosen)
            .flatMap(review::side)
            .or(() -> review.sides().stream().findFirst())
            .orElse(null);
    shown = side;
    TraceHeader header = review.timeline().trace().header();
    name.setText(workbench.traces().source().name());
    origin.setText(
        Stream.of(
                header.entity(), header.gameBuild() == null ? null : "build " + header.gameBuild())
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" · ")));
    chips.forEach(
        (reference, chip) -> {
          Optional<Review.Side> its = review.side(reference);
          Controls.show(chip, its.isPresent());
          its.ifPresent(
              found ->
                  chip.setText(
                      found.title()
                          + "  "
                          + (found.comparison().isSame()
                              ? "✓"
                              : found.comparison().differences().size())));
          chip.setSelected(side != null && side.reference() == reference);
        });
    boolean settled =
        review
            .side(Verdict.Reference.BASELINE)
            .filter(baseline -> baseline.comparison().isSame())
            .isPresent();
    acceptTrace.setDisable(review.file() == null || settled || !baselines.canAccept());
    caution.setText(cautionOf(review));
    Controls.show(caution, !caution.getText().isEmpty());
    brokenRules
        .getChildren()
        .setAll(
            review.broken().stream()
                .limit(MOST_RULES)
                .map(
                    broken ->
                        Controls.styled(
                            Controls.link(
                                broken.toString(),
                                () -> workbench.transport().pauseAt(broken.frame())),
                            "danger",
                            "caution"))
                .toList());
    refreshing = true;
    int selected = list.getSelectionModel().getSelectedIndex();
    list.setItems(
        FXCollections.observableList(side == null ? List.of() : side.comparison().differences()));
    list.getSelectionModel().select(Math.min(selected, list.getItems().size() - 1));
    refreshing = false;
    list.setPlaceholder(placeholder(review, side));
  }

  private static String cautionOf(Review review) {
    return Stream.of(
            review.fault(),
            review.otherAssets()
                ? "This trace was recorded with other assets, so the game may have played it differently."
                : null,
            review.timeline().warnings().isEmpty()
                ? null
                : "It has names that the graph lacks: see Problems.")
        .filter(Objects::nonNull)
        .collect(Collectors.joining("\n"));
  }

  private Node placeholder(Review review, Review.@Nullable Side side) {
    if (side != null) {
      String reference =
          side.reference() == Verdict.Reference.GAME ? "what the game saw" : "the baseline";
      return Controls.hint(
          Feather.CHECK_CIRCLE,
          "No difference from "
              + reference
              + " in "
              + Numbers.count(side.comparison().matched(), "event")
              + ".");
    }
    if (review.file() == null) {
      return Controls.hint(
          Feather.GIT_PULL_REQUEST,
          "Choose a trace in the sidebar to compare it with its baseline.");
    }
    return noBaseline;
  }

  private String gameFrame(Difference difference) {
    long number = reviewer.review().timeline().frameNumber(difference.frame());
    return number == difference.frame() ? "" : "  ·  game frame " + number;
  }

  private void countTraces() {
    Map<TraceVerdicts.Status, Long> counts =
        verdicts.statuses().values().stream()
            .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()));
    tally.setText(
        Stream.concat(
                Stream.of(Numbers.count(verdicts.statuses().size(), "trace")),
                counts.entrySet().stream()
                    .map(count -> count.getKey().text + " " + count.getValue()))
            .collect(Collectors.joining("  ·  ")));
    acceptAll.setDisable(baselines.acceptable().isEmpty());
  }

  private final class Row extends ListCell<Difference> {
    private final Label what = Controls.label("");
    private final Label where = Controls.label("", "muted", "small");
    private final Button accept =
        Controls.tip(
            Controls.link("Accept", () -> accept(getItem())), "Expect this from now on (Enter)");
    private final HBox line;

    Row() {
      setPrefWidth(0);
      VBox text = new VBox(1, what, where);
      text.setAlignment(Pos.CENTER_LEFT);
      HBox.setHgrow(text, Priority.ALWAYS);
      line = new HBox(10, text, accept);
      line.setAlignment(Pos.CENTER_LEFT);

      setOnMouseClicked(click -> reveal(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Difference difference, boolean empty) {
      super.updateItem(difference, empty);
      Review.Side side = shown;
      setGraphic(difference == null || side == null ? null : line);
      if (difference != null && side != null) {
        what.setText(difference.summary());
        where.setText(
            difference.place()
                + gameFrame(difference)
                + Optional.ofNullable(side.causes())
                    .flatMap(causes -> causes.causeOf(difference))
                    .map(cause -> "  ·  " + cause)
                    .orElse(""));
        Controls.tip(where, where.getText());
        Controls.show(accept, canAcceptOne(side));
      }
    }
  }
}
