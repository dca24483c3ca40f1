package dev.segue.editor.timing.handles;

import dev.segue.editor.document.Gesture;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetKind;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;

/** One drag of a timing handle. Every move edits the asset, and all of them are one undo step. */
public final class HandleDrag {
  private final DoubleFunction<UnaryOperator<Workspace>> setting;
  private final Handle handle;
  private final double clipSeconds;
  private final double rate;
  private final Gesture gesture;
  private double value;

  /** Starts from the value that applies now, which stays inherited until the handle has moved. */
  public HandleDrag(
      Workbench workbench,
      List<Selected.InDimension> owners,
      Handle handle,
      double value,
      double clipSeconds,
      double rate) {
    this(
        workbench,
        snapped ->
            workbench.editOf(
                AssetKind.GRAPH, graph -> Policies.set(graph, owners, handle.field(), snapped)),
        handle,
        value,
        clipSeconds,
        rate);
  }

  /** The same for a state's {@code then}, whose exit time stays above 0. */
  public static HandleDrag ofFollower(
      Workbench workbench,
      String state,
      Handle handle,
      double value,
      double clipSeconds,
      double rate) {
    return new HandleDrag(
        workbench,
        snapped ->
            workbench.editOf(
                AssetKind.ANIMATION,
                profile ->
                    StateEdits.update(
                        profile,
                        state,
                        old ->
                            StateEdits.withFollower(
                                old,
                                handle.field(),
                                handle == Handle.EXIT_TIME ? Math.max(0.01, snapped) : snapped))),
        handle,
        value,
        clipSeconds,
        rate);
  }

  private HandleDrag(
      Workbench workbench,
      DoubleFunction<UnaryOperator<Workspace>> setting,
      Handle handle,
      double value,
      double clipSeconds,
      double rate) {
    this.setting = setting;
    this.handle = handle;
    this.value = value;
    this.clipSeconds = clipSeconds;
    this.rate = rate;
    gesture = workbench.document().begin("Set " + handle.field().noun());
  }

  /** Takes the nearest frame to a value in the field's own unit. */
  public void moveTo(double wanted) {
    double snapped = handle.snap(wanted, clipSeconds, rate);
    if (snapped != value) {
      value = snapped;
      gesture.update(setting.apply(snapped));
    }
  }

  public String describe() {
    return handle.describe(value, clipSeconds, rate);
  }

  /** False once Esc has cancelled it. */
  public boolean isActive() {
    return gesture.isActive();
  }

  public void commit() {
    gesture.commit();
  }
}
