package dev.segue.editor.workbench;

import dev.segue.model.ClipMarker;
import dev.segue.model.ClipSettings;
import dev.segue.runtime.load.library.ClipLibrary;
import dev.segue.runtime.pose.Clip;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The selected clip, played alone on its own timeline. The trace pauses meanwhile, and playing or
 * seeking it ends the audition.
 */
public final class Audition {
  /** Seconds for which a clip that plays once rests at its end, before it plays again. */
  private static final double REST = 0.5;

  private final Workbench workbench;
  private final ReadOnlyObjectWrapper<@Nullable Clip> clip = new ReadOnlyObjectWrapper<>();
  private final DoubleProperty time = new SimpleDoubleProperty();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final List<Consumer<ClipMarker>> listeners = new ArrayList<>();
  private ClipSettings settings = ClipSettings.DEFAULT;
  private double played;

  Audition(Workbench workbench) {
    this.workbench = workbench;
    workbench.selection().itemsProperty().addListener((property, before, now) -> follow());
    workbench.compiler().compilationProperty().addListener((property, before, now) -> follow());
    workbench
        .transport()
        .playing()
        .addListener(
            (property, before, on) -> {
              if (on) {
                end();
              }
            });
    workbench.transport().frameProperty().addListener((property, before, now) -> end());
    Ticker ticker = new Ticker(nanos -> advance(nanos / 1e9));
    playing.addListener((property, before, on) -> ticker.setRunning(on));
    follow();
  }

  /** Null while the trace shows. */
  public ReadOnlyObjectProperty<@Nullable Clip> clip() {
    return clip.getReadOnlyProperty();
  }

  /** Seconds on the clip's own timeline. */
  public ObservableValue<Number> time() {
    return time;
  }

  public BooleanProperty playing() {
    return playing;
  }

  /** Pauses at a time, or at the nearer end. */
  public void seek(double seconds) {
    playing.set(false);
    time.set(Math.max(0, Math.min(seconds, length())));
    played = speed() < 0 ? length() - time.get() : time.get();
  }

  /** Hears each marker that playing passes. */
  public void onMarker(Consumer<ClipMarker> listener) {
    listeners.add(listener);
  }

  /** Goes back to the trace. */
  public void end() {
    if (clip.get() != null) {
      workbench.selection().removeAll(Selected.Clip.class);
    }
  }

  void advance(double seconds) {
    double length = length();
    double lap = length + (Boolean.FALSE.equals(settings.loop()) ? REST * Math.abs(speed()) : 0);
    if (lap == 0) {
      return;
    }
    double next = played + seconds * Math.abs(speed()) * workbench.transport().speed().get();
    for (ClipMarker marker : settings.markers()) {
      double at = speed() < 0 ? length - marker.time() - marker.duration() : marker.time();
      if (Math.ceil((next - at) / lap) > Math.ceil((played - at) / lap)) {
        listeners.forEach(listener -> listener.accept(marker));
      }
    }
    played = next % lap;
    double into = Math.min(played, length);
    time.set(speed() < 0 ? length - into : into);
  }

  private void follow() {
    ClipLibrary library = workbench.compiler().compilation().library();
    Clip before = clip.get();
    Clip now =
        workbench.selection().all(Selected.Clip.class).stream()
            .findFirst()
            .flatMap(item -> library.clip(item.name()))
            .orElse(null);
    settings = now == null ? ClipSettings.DEFAULT : library.settings(now.name());
    clip.set(now);
    if (now == null) {
      playing.set(false);
    } else if (before == null || !before.name().equals(now.name())) {
      workbench.transport().playing().set(false);
      played = 0;
      advance(0);
      playing.set(true);
    }
  }

  private double length() {
    Clip shown = clip.get();
    return shown == null ? 0 : shown.length();
  }

  private double speed() {
    Double speed = settings.speed();
    return speed == null || !Double.isFinite(speed) ? 1 : speed;
  }
}
