package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.ui.ChoiceField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.RigView;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.LodLevel;
import dev.segue.model.text.Names;
import dev.segue.runtime.RigAnimator;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The levels of detail, and which one the preview draws. */
final class LodSection extends ListSection<LodLevel> {
  private static final double USUAL_GAP = 15;

  private final Visuals visuals;
  private final Form preview = new Form();

  LodSection(Visuals visuals) {
    super("LODs", "level", "/lods", LodLevel.DEFAULT);
    this.visuals = visuals;
    RigView view = visuals.view();
    table()
        .note(
            "Level",
            110,
            level ->
                items().indexOf(level)
                    + (items().indexOf(level) == view.shownLod().get() ? "  showing" : ""))
        .column(
            "From (m)", 80, LodLevel::distance, LodLevel::withDistance, FieldKind.number(0, 1e6))
        .column(
            "Draws",
            260,
            LodLevel::nodes,
            LodLevel::withNodes,
            NamesField.of(visuals.choices()::drawnNodes, "nothing"))
        .note("Triangles", 90, this::triangles)
        .adds(
            () ->
                LodLevel.DEFAULT.withDistance(
                    items().isEmpty() ? 0 : items().get(items().size() - 1).distance() + USUAL_GAP))
        .tool(
            visuals.proposer(
                "level",
                EntityRigVisualProfileDefinition::lods,
                level -> String.valueOf(level.nodes()),
                this::setItems))
        .hint("Each level lists the meshes that it draws from some distance on.");
    preview.row(
        "The preview shows",
        new ChoiceField<Integer>(
                () -> view.forcedLod().get(),
                level -> view.forcedLod().set(level),
                () -> IntStream.range(RigAnimator.BY_DISTANCE, items().size()).boxed().toList(),
                level -> level < 0 ? "the level for the camera's distance" : "level " + level)
            .id("forced-lod"));
    preview.setMaxWidth(420);
    getChildren()
        .addAll(
            preview,
            help(
                "A mesh that no level lists is always drawn. Zoom out in the preview to see the levels change."));
    Redraw.on(this, this::refresh, view.shownLod(), view.forcedLod());
  }

  @Override
  protected List<LodLevel> items() {
    return visuals.profile().lods();
  }

  @Override
  protected void setItems(String step, List<LodLevel> levels) {
    visuals.edit(step, visual -> visual.withLods(levels));
  }

  @Override
  protected void showDetails(Optional<LodLevel> level) {
    preview.refresh();
    Controls.show(preview, level.isPresent());
  }

  private String triangles(LodLevel level) {
    Model model = visuals.choices().model();
    Skeleton skeleton = model.skeleton();
    long count =
        model.meshes().stream()
            .filter(
                mesh ->
                    Stream.iterate(mesh.joint(), joint -> joint != Skeleton.NONE, skeleton::parent)
                        .anyMatch(joint -> Names.indexOf(level.nodes(), skeleton.name(joint)) >= 0))
            .mapToLong(mesh -> mesh.geometry().triangles().length / 3)
            .sum();
    return String.format(Locale.ROOT, "%,d", count);
  }
}
