package dev.segue.editor.ui;

import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Runs a view's refresh at most once a frame, after something that it shows has changed, and never
 * while the view is out of the window. A hidden tab is out of the window.
 */
public final class Redraw {
  private final Node view;
  private final Runnable refresh;
  private final Runnable onPulse = this::flush;
  private @Nullable Scene waitingIn;
  private boolean stale = true;

  private Redraw(Node view, Runnable refresh) {
    this.view = view;
    this.refresh = refresh;
  }

  /** Also refreshes when the view is first shown. The sources keep the view alive. */
  public static Redraw on(Node view, Runnable refresh, Observable... sources) {
    Redraw redraw = new Redraw(view, refresh);
    for (Observable source : sources) {
      source.addListener(
          changed -> {
            if (changed instanceof ObservableValue<?> value) {
              // A property that nobody reads stays invalid, and would not report its next change.
              value.getValue();
            }
            redraw.request();
          });
    }
    view.sceneProperty().addListener((property, before, now) -> redraw.schedule());
    redraw.schedule();
    return redraw;
  }

  /** Asks for a refresh before the next frame. */
  public void request() {
    stale = true;
    schedule();
  }

  /** Refreshes now, if one is due. */
  public void flush() {
    if (waitingIn != null) {
      waitingIn.removePreLayoutPulseListener(onPulse);
      waitingIn = null;
    }
    if (stale && view.getScene() != null) {
      stale = false;
      refresh.run();
    }
  }

  private void schedule() {
    Scene scene = view.getScene();
    if (stale && scene != null && waitingIn == null) {
      waitingIn = scene;
      scene.addPreLayoutPulseListener(onPulse);
      Platform.requestNextPulse();
    }
  }
}
