package dev.segue.editor.workbench;

import dev.segue.editor.document.Workspace;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceScene;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.ModelSource;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.Company;
import dev.segue.tools.replay.History;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The rest of the playing scene, run again in the background after every edit. */
public final class OtherCharacters {
  /** Do not seek its playback: ask {@link #atPlayhead}. */
  public record Other(String name, Playback playback) {
    Path archetypeFile() {
      return playback.rig().archetype().assets().archetype().path();
    }
  }

  private final Workbench workbench;
  private final Tasks.Latest running;
  private final Tasks.Latest filling;
  private final StringProperty filter = new SimpleStringProperty("");
  private final ReadOnlyObjectWrapper<List<Other>> all = new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyIntegerWrapper historiesFilled = new ReadOnlyIntegerWrapper();

  OtherCharacters(Workbench workbench) {
    this.workbench = workbench;
    running = workbench.tasks().latest();
    filling = workbench.tasks().latest();
    workbench.replay().timelineProperty().addListener((property, before, now) -> run());
  }

  /** Words, any of which a character's name must have for it to show. */
  public StringProperty filter() {
    return filter;
  }

  public List<Observable> dependencies() {
    return List.of(all.getReadOnlyProperty(), filter, historiesFilled.getReadOnlyProperty());
  }

  /** Those that pass the filter. */
  public List<Other> shown() {
    List<String> words = List.of(Names.key(filter.get()).split("[\\s,]+"));
    return all.get().stream()
        .filter(other -> words.stream().anyMatch(Names.key(other.name())::contains))
        .toList();
  }

  /** Its rig at the playhead's time; empty while it is not in the scene. */
  public Optional<RigInstance> atPlayhead(Other other) {
    long time = workbench.replay().timeline().timeOf(workbench.transport().frame());
    Timeline own = other.playback().timeline();
    if (!own.covers(time)) {
      return Optional.empty();
    }
    other.playback().seekWithoutWaiting(own.frameAt(time));
    return Optional.of(other.playback().rig());
  }

  /** Follows a character from the same moment, and opens its archetype if that is another. */
  public void choose(String name) {
    Company company = workbench.traces().source().company();
    long time = workbench.replay().timeline().timeOf(workbench.transport().frame());
    Path archetype =
        all.get().stream()
            .filter(other -> other.name().equals(name))
            .map(Other::archetypeFile)
            .findFirst()
            .orElse(null);
    if (company == null || archetype == null) {
      return;
    }
    Replay replay = workbench.replay();
    Runnable follow =
        () -> {
          workbench.traces().choose(name);
          replay.whenReady(() -> workbench.transport().seek(replay.timeline().frameAt(time)));
        };
    if (archetype.equals(workbench.archetype().path())) {
      follow.run();
    } else {
      workbench.navigation().open(archetype, () -> workbench.traces().open(company.file(), follow));
    }
  }

  /** With the unsaved edits. Any thread may use it. */
  public Cast cast() {
    Workspace workspace = workbench.document().workspace();
    ModelSource models = workbench.compiler().models();
    return new Cast(
        workbench.compiler().archetype(),
        file -> ArchetypeCompiler.compile(workspace.assets(file), models).orThrow());
  }

  private void run() {
    Company company = workbench.traces().source().company();
    filling.cancel();
    if (company == null) {
      running.cancel();
      all.set(List.of());
      return;
    }
    Cast cast = cast();
    running.run(
        "",
        progress -> {
          List<Other> others = new ArrayList<>();
          for (TraceScene.Member member : company.scene().members()) {
            progress.report(0);
            CompiledArchetype archetype = cast.of(company.scene(), member, company.file());
            others.add(
                new Other(
                    member.name(),
                    new Playback(
                        archetype,
                        Timeline.of(archetype.controller(), member.trace(), company.file()))));
          }
          return others;
        },
        others -> show(others, company));
  }

  private void show(List<Other> others, Company company) {
    Other chosen = others.get(company.scene().names().indexOf(company.entity()));
    all.set(others.stream().filter(other -> !other.equals(chosen)).toList());
    // The character that a scene opens with may have another archetype than the one that is open.
    others.stream()
        .filter(other -> !playsOpenArchetype(chosen) && playsOpenArchetype(other))
        .findFirst()
        .ifPresent(other -> workbench.traces().choose(other.name()));
    List<History> histories =
        others.stream().flatMap(other -> other.playback().history().stream()).toList();
    filling.run(
        "",
        progress -> Replay.fill(histories, progress),
        done -> historiesFilled.set(historiesFilled.get() + 1));
  }

  private boolean playsOpenArchetype(Other other) {
    return other.archetypeFile().equals(workbench.archetype().path());
  }
}
