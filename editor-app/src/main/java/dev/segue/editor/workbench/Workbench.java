package dev.segue.editor.workbench;

import dev.segue.editor.document.Document;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.MenuName;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.tools.engine.source.SourceTiming;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;

/** Hands a panel the parts that all panels share. Use it, and them, on the UI thread. */
public final class Workbench {
  private final Document document = new Document(Workspace.empty(Path.of("")));
  private final Actions actions = new Actions();
  private final Selection selection = new Selection();
  private final Notices notices = new Notices();
  private final Navigation navigation = new Navigation();
  private final Tasks tasks = new Tasks(notices);
  private final OpenArchetype archetype = new OpenArchetype(document, selection);
  private final OpenTrace traces = new OpenTrace(document, tasks, notices);
  private final LiveCompiler compiler = new LiveCompiler(archetype, document, tasks);
  private final Replay replay = new Replay(compiler, traces, tasks);
  private final ObservableValue<List<Finding>> findings =
      Bindings.createObjectBinding(
          this::gatherFindings,
          compiler.compilationProperty(),
          replay.timelineProperty(),
          traces.fileProperty(),
          document.workspaceProperty());
  private final Settings settings;
  private final RigView rigView = new RigView();
  private final Audition audition;
  private final OtherCharacters others;

  public Workbench(Settings settings) {
    this.settings = settings;
    audition = new Audition(this);
    others = new OtherCharacters(this);
  }

  public Document document() {
    return document;
  }

  public OpenArchetype archetype() {
    return archetype;
  }

  public OpenTrace traces() {
    return traces;
  }

  public Transport transport() {
    return replay.transport();
  }

  public LiveCompiler compiler() {
    return compiler;
  }

  /**
   * The file that edits of the playing trace go to. Where the trace has to be copied first, the
   * playhead stays.
   */
  public Path editableTrace() {
    int frame = transport().frame();
    Path file = traces.editableFile();
    if (transport().frame() != frame) {
      transport().seek(frame);
    }
    return file;
  }

  public Replay replay() {
    return replay;
  }

  /** Everything that is wrong with the archetype and the chosen trace. */
  public ObservableValue<List<Finding>> findings() {
    return findings;
  }

  public Selection selection() {
    return selection;
  }

  public Actions actions() {
    return actions;
  }

  public ActionGroup actions(MenuName menu, String group) {
    return new ActionGroup(this, menu, group);
  }

  public Tasks tasks() {
    return tasks;
  }

  public Notices notices() {
    return notices;
  }

  public Navigation navigation() {
    return navigation;
  }

  public OtherCharacters others() {
    return others;
  }

  public Audition audition() {
    return audition;
  }

  public RigView rigView() {
    return rigView;
  }

  public Settings settings() {
    return settings;
  }

  /** Makes one undo step. If the edit is refused, the user is told why and the result is false. */
  public boolean edit(String name, UnaryOperator<Workspace> edit) {
    if (!archetype.isOpen()) {
      return false;
    }
    try {
      document.edit(name, edit);
      return true;
    } catch (IllegalArgumentException | BadInputException refusal) {
      notices.warn(
          Objects.requireNonNullElse(refusal.getMessage(), name + " is not possible here."));
      return false;
    }
  }

  /** The same for one of the open archetype's assets. */
  public <T> boolean edit(String name, AssetKind<T> kind, UnaryOperator<T> change) {
    return edit(name, editOf(kind, change));
  }

  /** A change to one of the open archetype's assets, as an edit for a {@link Gesture}. */
  public <T> UnaryOperator<Workspace> editOf(AssetKind<T> kind, UnaryOperator<T> change) {
    return workspace ->
        inStepWithSources(workspace, workspace.editAssetOf(archetype.path(), kind, change));
  }

  /** One transition of an engine may stand in several places, which an edit changes together. */
  private Workspace inStepWithSources(Workspace before, Workspace after) {
    if (!SourceTiming.isIn(archetype.assets())) {
      return after;
    }
    Path file = archetype.path();
    ArchetypeAssets spread = SourceTiming.inStep(before.assets(file), after.assets(file));
    return after
        .editAssetOf(file, AssetKind.GRAPH, old -> spread.graph().value())
        .editAssetOf(file, AssetKind.ANIMATION, old -> spread.animation().value());
  }

  /** Replaces whatever is open, without asking. Panels use {@link Navigation#open} instead. */
  public void open(Path archetypeFile, Workspace workspace) {
    close();
    archetype.open(archetypeFile.toAbsolutePath().normalize(), workspace);
  }

  /** Stops all work, and forgets the project with any unsaved edits. */
  public void close() {
    transport().playing().set(false);
    tasks.cancelAll();
    traces.close();
    if (archetype.isOpen()) {
      archetype.open(null, Workspace.empty(Path.of("")));
    }
  }

  private List<Finding> gatherFindings() {
    Path trace = traces.fileProperty().get();
    return Stream.of(
            compiler.compilation().findings(),
            trace == null ? List.<Finding>of() : document.workspace().findings(trace),
            replay.findings())
        .flatMap(List::stream)
        .toList();
  }
}
