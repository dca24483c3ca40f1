package dev.segue.editor.review.qa;

import dev.segue.editor.timeline.FrameRange;
import dev.segue.editor.timeline.TimelinePanel;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.text.Numbers;
import dev.segue.model.text.TextDecoding;
import dev.segue.tools.compare.Rule;
import dev.segue.tools.compare.Rules;
import dev.segue.tools.files.SafeFile;
import dev.segue.tools.replay.Timeline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;

/** Makes rules from what the timeline shows. */
record RuleActions(Workbench workbench, TimelinePanel timeline, Runnable changed) {
  static final String MAKE = "Make rules from the range…";

  private static final int MOST_OFFERED = 16;

  void install() {
    workbench
        .actions(MenuName.TRACE, "Review")
        .add(MAKE, this::offer)
        .enabledIf(() -> workbench.traces().source().file() != null);
  }

  /** With no range, from the second on either side of the playhead. */
  private void offer() {
    Timeline played = workbench.replay().timeline();
    Path trace = Objects.requireNonNull(workbench.traces().source().file());
    int frame = workbench.transport().frame();
    FrameRange range =
        Objects.requireNonNullElse(
            timeline.rangeProperty().get(),
            new FrameRange(Math.max(0, frame - (int) played.rate()), frame + (int) played.rate()));
    List<CheckBox> boxes =
        Rule.seenIn(played, range.first(), range.last()).stream()
            .limit(MOST_OFFERED)
            .map(rule -> new CheckBox(rule.toString()))
            .toList();
    if (boxes.isEmpty()) {
      workbench
          .notices()
          .info("Nothing changes there that holds for the whole trace. Mark a range with I and O.");
      return;
    }
    CheckBox forAll = new CheckBox("Hold every trace in this folder to them");
    forAll.setSelected(true);
    VBox content =
        new VBox(
            8,
            Controls.label(
                "These hold in all of this trace. Tick those that must stay true.", "muted"));
    boxes.forEach(box -> box.setMnemonicParsing(false));
    content.getChildren().addAll(boxes);
    content.getChildren().addAll(new Separator(), forAll);
    if (Dialogs.confirm(timeline, "Make rules", content, "Add")) {
      Path file =
          Rules.filesOf(trace).get(forAll.isSelected() ? 0 : Rules.filesOf(trace).size() - 1);
      List<String> chosen =
          boxes.stream().filter(CheckBox::isSelected).map(CheckBox::getText).toList();
      workbench
          .tasks()
          .run(
              "Writing rules",
              progress -> append(file, chosen),
              written -> {
                workbench
                    .notices()
                    .info(
                        "Added "
                            + Numbers.count(chosen.size(), "rule")
                            + " to "
                            + file.getFileName()
                            + ".");
                changed.run();
              });
    }
  }

  private static Path append(Path file, List<String> rules) {
    List<String> lines =
        new ArrayList<>(
            Files.exists(file)
                ? TextDecoding.decode(AssetFiles.bytes(file)).lines().toList()
                : List.of());
    rules.stream().filter(rule -> !lines.contains(rule)).forEachOrdered(lines::add);
    SafeFile.write(
        file, out -> out.write((String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8)));
    return file;
  }
}
