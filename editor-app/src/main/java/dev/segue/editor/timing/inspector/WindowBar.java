package dev.segue.editor.timing.inspector;

import dev.segue.editor.timing.handles.WindowDrag;
import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.tools.replay.ClipWindow;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The windows of the outgoing clip, as spans to drag along its length. */
final class WindowBar extends CanvasPane {
  private static final double ROW = 16;
  private static final double EDGE = 6;
  private final Workbench workbench;
  private @Nullable ClipSpec clip;
  private List<ClipWindow> windows = List.of();
  private @Nullable WindowDrag drag;
  private double pressedAt;

  WindowBar(Workbench workbench) {
    super("windows");
    this.workbench = workbench;
    setOnMouseMoved(
        mouse ->
            setCursor(
                partAt(mouse)
                    .map(part -> part == WindowDrag.Part.BODY ? Cursor.MOVE : Cursor.H_RESIZE)
                    .orElse(null)));
    setOnMousePressed(mouse -> partAt(mouse).ifPresent(part -> grab(part, mouse)));
    setOnMouseDragged(
        mouse -> {
          if (drag != null && clip != null) {
            drag.moveBy((mouse.getX() - pressedAt) / (x(1) - x(0)) * clip.lap());
          }
        });
    setOnMouseReleased(
        mouse -> {
          if (drag != null) {
            drag.commit();
          }
          drag = null;
        });
  }

  void show(@Nullable ClipSpec shown) {
    clip = shown;
    windows = shown == null || shown.lap() == 0 ? List.of() : ClipWindow.of(shown);
    Controls.show(this, !windows.isEmpty());
    setMinHeight(ROW * windows.size());
    paintNow();
  }

  private void grab(WindowDrag.Part part, MouseEvent mouse) {
    ClipSpec held = Objects.requireNonNull(clip);
    ClipWindow window = windows.get((int) (mouse.getY() / ROW));
    pressedAt = mouse.getX();
    drag = new WindowDrag(workbench, held, window, part, held.lap());
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    ClipSpec shown = clip;
    for (int row = 0; shown != null && row < windows.size(); row++) {
      ClipWindow window = windows.get(row);
      double left = x(window.start());
      double middle = (row + 0.5) * ROW;
      double frames = shown.lap() * workbench.replay().rate();
      g.setFill(palette.wash(palette.clip(shown.name()), 0.2));
      g.fillRoundRect(x(0), row * ROW + 1, x(1) - x(0), ROW - 2, 4, 4);
      g.setFill(palette.wash(palette.success(), 0.7));
      g.fillRoundRect(left, row * ROW + 1, Math.max(2, x(window.end()) - left), ROW - 2, 4, 4);
      CanvasText.small().draw(g, shown.name(), x(0) + 4, middle, left - x(0) - 8, palette.muted());
      String span =
          Math.round(window.start() * frames)
              + "–"
              + (Math.round(window.end() * frames) - 1)
              + " f";
      CanvasText.small()
          .draw(g, window.name() + "  " + span, left + 4, middle, x(1) - left, palette.text());
    }
  }

  private Optional<WindowDrag.Part> partAt(MouseEvent mouse) {
    int row = (int) (mouse.getY() / ROW);
    return row < windows.size()
        ? WindowDrag.Part.at(mouse.getX(), x(windows.get(row).start()), x(windows.get(row).end()))
        : Optional.empty();
  }

  private double x(double share) {
    return EDGE + Math.min(1, share) * (getWidth() - 2 * EDGE);
  }
}
