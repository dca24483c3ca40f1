package dev.segue.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.TinyProject;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.MenuName;
import dev.segue.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/shortcuts.md to the actions. Set SEGUE_UPDATE_DOCS to rewrite its tables. */
class ShortcutsPageTest extends WindowTestBase {
  private static final String FIRST_TABLE = "## File\n";

  @Override
  protected List<Path> createProject(Path folder) throws IOException {
    return List.of(TinyProject.writtenTo(folder).archetype());
  }

  @Test
  void pageListsEveryShortcutAndNoKeyHasTwoMeanings() throws IOException {
    Panels.PAGES.forEach(page -> showPage(page.title()));
    List<Action> actions = ask(() -> List.copyOf(workbench.actions().all()));
    assertThat(
            actions.stream()
                .filter(action -> !action.isScoped())
                .flatMap(action -> action.shortcuts().stream()))
        .doesNotHaveDuplicates();

    Path page = TestFiles.inCheckout("docs/shortcuts.md");
    String text = Files.readString(page);
    String expected =
        text.substring(0, text.indexOf(FIRST_TABLE))
            + Stream.of(MenuName.values())
                .map(menu -> table(menu, actions))
                .collect(Collectors.joining("\n"));
    if (System.getenv().containsKey("SEGUE_UPDATE_DOCS")) {
      text = Files.readString(Files.writeString(page, expected));
    }
    assertThat(text)
        .as("run this test with SEGUE_UPDATE_DOCS=1 to rewrite the page")
        .isEqualTo(expected);
  }

  private static String table(MenuName menu, List<Action> actions) {
    return "## "
        + menu.title()
        + "\n\n| Action | Keys | Panel |\n|---|---|---|\n"
        + actions.stream()
            .filter(action -> action.menu() == menu && !action.shortcuts().isEmpty())
            .map(
                action ->
                    "| "
                        + action.name()
                        + " | "
                        + keys(action)
                        + " | "
                        + action.panelName()
                        + " |\n")
            .distinct()
            .collect(Collectors.joining());
  }

  private static String keys(Action action) {
    return action.shortcuts().stream()
        .map(
            key ->
                key.getName()
                    .replace("Shift+Shortcut", "Shortcut+Shift")
                    .replace("Shortcut", "Ctrl"))
        .collect(Collectors.joining(" or "));
  }
}
