package dev.segue.editor.assets.sound;

import dev.segue.editor.document.Gesture;
import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.ClipMarkers;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ClipMarker;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.pose.Clip;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** A clip's own timeline: when each foot is planted, and the markers, which can be dragged. */
final class MarkerStrip extends CanvasPane {
  private static final double MARGIN = 10;
  private static final double RULER = 18;
  private static final double ROW = 17;
  private static final int ROWS = 2;
  private static final double FEET = 22;
  private static final double REACH = 6;
  private static final double LEAST_TICK_GAP = 56;

  private final Workbench workbench;
  private final Markers markers;
  private final DoubleConsumer seek;
  private final IntConsumer select;
  private final Map<Clip, FootContacts> contacts = new WeakHashMap<>();
  private String clip = "";
  private int selected = -1;
  private double playhead = Double.NaN;
  private @Nullable Held held;

  /** A marker under the mouse button, as it was when the button went down. */
  private static final class Held {
    private final List<ClipMarker> before;
    private final int index;
    private final boolean byItsEnd;
    private @Nullable Gesture gesture;

    private Held(List<ClipMarker> before, int index, boolean byItsEnd) {
      this.before = before;
      this.index = index;
      this.byItsEnd = byItsEnd;
    }
  }

  MarkerStrip(Workbench workbench, DoubleConsumer seek, IntConsumer select, DoubleConsumer add) {
    super("marker-strip");
    this.workbench = workbench;
    this.seek = seek;
    this.select = select;
    markers = new Markers(workbench);
    setAccessibleText("The clip's timeline. The table below it has the same markers.");
    setMinSize(120, RULER + ROWS * ROW + FEET);
    setPrefSize(120, getMinHeight());
    setOnMouseMoved(mouse -> setCursor(grab(mouse) == null ? Cursor.DEFAULT : Cursor.H_RESIZE));
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(
        mouse -> {
          if (held != null && held.gesture != null) {
            held.gesture.commit();
          }
          held = null;
        });
    setOnMouseClicked(
        mouse -> {
          if (mouse.getButton() == MouseButton.PRIMARY
              && mouse.getClickCount() == 2
              && mouse.isStillSincePress()
              && grab(mouse) == null) {
            add.accept(timeAt(mouse.getX()));
          }
        });
  }

  void show(String shownClip, int selectedMarker) {
    clip = shownClip;
    selected = selectedMarker;
    repaint();
  }

  /** NaN for none. */
  void setPlayhead(double seconds) {
    playhead = seconds;
    repaint();
  }

  /** Where the head of a marker at this time is. */
  Point2D pointOf(double seconds) {
    return new Point2D(x(seconds), RULER + ROW / 2);
  }

  private void press(MouseEvent mouse) {
    if (mouse.getButton() == MouseButton.PRIMARY) {
      held = grab(mouse);
      if (held == null) {
        seek.accept(timeAt(mouse.getX()));
      } else {
        ClipMarker marker = held.before.get(held.index);
        select.accept(held.index);
        seek.accept(marker.time() + (held.byItsEnd ? marker.duration() : 0));
      }
    }
  }

  private void drag(MouseEvent mouse) {
    Held dragged = held;
    double time = timeAt(mouse.getX());
    if (dragged == null) {
      if (mouse.isPrimaryButtonDown()) {
        seek.accept(time);
      }
      return;
    }
    if (dragged.gesture == null) {
      if (mouse.isStillSincePress()) {
        return;
      }
      dragged.gesture = workbench.document().begin("Move marker");
    }
    Gesture gesture = dragged.gesture;
    if (gesture.isActive()) {
      List<ClipMarker> moved = new ArrayList<>(dragged.before);
      ClipMarker marker = moved.get(dragged.index);
      moved.set(
          dragged.index,
          dragged.byItsEnd
              ? marker.withDuration(Math.max(0, Math.rint((time - marker.time()) * 1000) / 1000))
              : marker.withTime(time));
      gesture.update(new ClipMarkers(workbench).editOf(clip, moved));
      seek.accept(time);
    }
  }

  /** The nearest start or end of a marker within reach; the ruler always scrubs. */
  private @Nullable Held grab(MouseEvent mouse) {
    List<ClipMarker> all = markers.of(clip);
    Held nearest = null;
    double least = REACH;
    for (int i = 0; i < all.size() && mouse.getY() > RULER; i++) {
      double toStart = Math.abs(x(all.get(i).time()) - mouse.getX());
      double toEnd = Math.abs(x(all.get(i).time() + all.get(i).duration()) - mouse.getX());
      double distance = Math.min(toStart, toEnd);
      if (distance < least || (distance == least && i == selected)) {
        least = distance;
        nearest = new Held(all, i, toEnd < toStart || mouse.isShiftDown());
      }
    }
    return nearest;
  }

  private double length() {
    return markers.library().length(clip);
  }

  private double x(double seconds) {
    return Math.rint(
        MARGIN + (length() == 0 ? 0 : Math.min(1, seconds / length()) * (getWidth() - 2 * MARGIN)));
  }

  /** To the millisecond, and within the clip. */
  private double timeAt(double x) {
    double seconds = Math.rint(1000 * length() * (x - MARGIN) / (getWidth() - 2 * MARGIN));
    return Math.max(0, Math.min(seconds, Math.floor(1000 * length() + 0.01))) / 1000;
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    if (length() > 0 && getWidth() > 2 * MARGIN) {
      paintRuler(g, palette);
      markers.library().clip(clip).ifPresent(found -> paintFeet(g, palette, found));
    }
    paintMarkers(g, palette);
    if (!Double.isNaN(playhead)) {
      g.setFill(palette.highlight());
      g.fillRect(x(playhead) - 0.5, 2, 1.5, getHeight() - 2);
      g.fillRoundRect(x(playhead) - 4, 1, 9, 8, 4, 4);
    }
  }

  private void paintRuler(GraphicsContext g, Palette palette) {
    double least = length() * LEAST_TICK_GAP / (getWidth() - 2 * MARGIN);
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double gap = power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    for (int tick = 0; tick * gap <= length() + 1e-6; tick++) {
      double x = x(tick * gap);
      g.setFill(palette.grid());
      g.fillRect(x, 3, 1, getHeight() - 3);
      String label = Numbers.rounded(tick * gap, 3) + " s";
      if (x + 4 + CanvasText.small().width(label) < getWidth()) {
        CanvasText.small().draw(g, label, x + 4, RULER / 2, LEAST_TICK_GAP, palette.muted());
      }
    }
  }

  private void paintFeet(GraphicsContext g, Palette palette, Clip shown) {
    FootContacts found = contacts.computeIfAbsent(shown, FootContacts::of);
    double height = (FEET - 2) / Math.max(2, found.feet().size());
    for (FootContacts.Contact contact : found.contacts()) {
      double top = RULER + ROWS * ROW + contact.foot() * height;
      double width = x(contact.end()) - x(contact.start());
      g.setFill(palette.wash(palette.success(), 0.25));
      g.fillRoundRect(x(contact.start()), top, width, height - 1, 4, 4);
      if (height >= 10) {
        String foot = shown.skeleton().name(found.feet().get(contact.foot()).ankle());
        CanvasText.tiny()
            .draw(
                g,
                foot + " planted",
                x(contact.start()) + 6,
                top + height / 2 - 1,
                width - 8,
                palette.muted());
      }
    }
  }

  private void paintMarkers(GraphicsContext g, Palette palette) {
    List<ClipMarker> all = markers.of(clip);
    double[] taken = new double[ROWS];
    for (int i :
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparingDouble(at -> all.get(at).time()))
            .toList()) {
      ClipMarker marker = all.get(i);
      Color colour =
          markers
              .categoryOf(marker)
              .map(category -> SoundLane.colourOf(category, palette))
              .orElse(palette.muted());
      double x = x(marker.time());
      double end = x(marker.time() + marker.duration());
      double width = CanvasText.small().width(marker.name());
      double left = x + 8 + width <= getWidth() ? x + 8 : x - 8 - width;
      int row = Math.min(x, left) - 4 >= taken[0] || taken[0] <= taken[1] ? 0 : 1;
      double middle = RULER + (row + 0.5) * ROW;
      taken[row] = Math.max(end, left + width);
      g.setFill(palette.wash(colour, 0.3));
      g.fillRoundRect(x, middle - 7, end - x, 14, 4, 4);
      g.setFill(colour);
      g.fillRect(x, middle, 1, getHeight() - middle);
      if (end > x) {
        g.fillRect(end - 2, middle - 7, 2, 14);
      }
      g.setFill(i == selected ? palette.highlight() : colour);
      g.fillPolygon(
          new double[] {x - 4.5, x + 0.5, x + 5.5, x + 0.5},
          new double[] {middle, middle - 6, middle, middle + 6},
          4);
      CanvasText.small().draw(g, marker.name(), left, middle, width + 1, palette.text());
    }
  }
}
