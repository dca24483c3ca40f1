package dev.segue.editor.review.analysis;

import static java.util.Objects.requireNonNull;

import dev.segue.editor.assets.forms.ProfilePage;
import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import java.util.List;
import javafx.scene.Node;

/** The Coverage tab. */
public final class CoveragePage {
  private CoveragePage() {}

  public static Node of(Analysis analysis) {
    Workbench workbench = analysis.workbench();
    Suggestions suggestions = analysis.suggestions();
    Section suggested = new SuggestionSection(analysis);
    ProfilePage page =
        new ProfilePage(
                workbench,
                "coverage",
                ArchetypeAssets::graph,
                List.of(
                    new FindingSection(analysis),
                    new ResponseSection(analysis),
                    new FrameDataSection(analysis),
                    new QualitySection(analysis),
                    suggested,
                    new ExerciseSection(analysis)))
            .watching(
                analysis.coverage(),
                analysis.survey(),
                suggestions.search(),
                workbench.document().workspaceProperty());
    suggestions.search().addListener((property, before, now) -> page.show(suggested));
    page.sceneProperty()
        .addListener((property, before, scene) -> analysis.pageIsShown().set(scene != null));
    page.getStylesheets()
        .add(requireNonNull(CoveragePage.class.getResource("coverage.css")).toExternalForm());
    return page;
  }
}
