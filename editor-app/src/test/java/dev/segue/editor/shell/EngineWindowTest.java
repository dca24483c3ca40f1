package dev.segue.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.edits.PolicyEdits;
import dev.segue.editor.workbench.Selected;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.policy.PolicyField;
import dev.segue.tools.engine.EngineFiles;
import dev.segue.tools.engine.EngineImport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Test;

class EngineWindowTest extends WindowTestBase {
  private static final String TREE =
      """
      [gd_resource type="AnimationNodeStateMachine" format=3]
      [sub_resource type="AnimationNodeAnimation" id="a"]
      animation = &"Shut"
      [sub_resource type="AnimationNodeAnimation" id="b"]
      animation = &"Open"
      [sub_resource type="AnimationNodeStateMachineTransition" id="t"]
      xfade_time = 0.2
      advance_mode = 2
      advance_condition = &"pushed"
      [resource]
      states/Shut/node = SubResource("a")
      states/Open/node = SubResource("b")
      transitions = ["Shut", "Open", SubResource("t")]
      """;

  private Path tree;

  @Override
  protected List<Path> createProject(Path folder) throws IOException {
    tree = Files.writeString(folder.resolveSibling("door.tres"), TREE);
    return List.of(EngineImport.run(EngineFiles.of(tree), folder).archetype());
  }

  @Test
  void anEditIsPreviewedAndWrittenBack() {
    onUi(() -> workbench.selection().set(new Selected.Edge(0, 0)));
    waitForText("#inspector", "Taken on: pushed");
    assertThat(
            ask(
                () ->
                    lookup("#inspector .form .label").<Label>queryAll().stream()
                        .filter(
                            label ->
                                String.valueOf(label.getAccessibleHelp())
                                        .endsWith("cannot be written back to the engine.")
                                    && label.getParent().getParent().isVisible())
                        .map(Label::getText)
                        .toList()))
        .contains(PolicyField.CURVE.label(), PolicyField.OFFSET.label())
        .doesNotContain(PolicyField.CROSSFADE.label());

    onUi(
        () ->
            workbench.edit(
                "Fade",
                AssetKind.GRAPH,
                graph -> PolicyEdits.setOnOverride(graph, 0, 0, PolicyField.CROSSFADE, 0.35)));
    assertThat(
            ask(
                () ->
                    workbench
                        .archetype()
                        .graph()
                        .dimensions()
                        .get(0)
                        .overrides()
                        .get(0)
                        .policy()
                        .minHold()))
        .isEqualTo(0.35);

    choose(EngineActions.WRITE_BACK);
    waitUntil(
        "the change is listed",
        () ->
            inAnyWindow("#write-back .text-area")
                .anyMatch(
                    area ->
                        ((TextInputControl) area)
                            .getText()
                            .equals("Base: Shut → Open: crossfade 0.2 s → 0.35 s")));
    assertThat(tree).hasContent(TREE);
    answer("Write");
    waitUntil(
        "the file is written", () -> Files.readString(tree).equals(TREE.replace("0.2", "0.35")));
  }
}
