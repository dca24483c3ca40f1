package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timing.handles.ClipColours;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Mix;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.scene.paint.Color;

/** A lane for each layer of each other character of a scene. Its menu follows that character. */
public record SceneLanes(Workbench workbench) implements LaneSource {
  @Override
  public List<TimelineLane> lanes(Timeline timeline) {
    return workbench.others().shown().stream()
        .flatMap(
            other ->
                other.playback().timeline().layers().stream()
                    .filter(
                        layer ->
                            layer.layer().id() == 0
                                || layer.changes().stream()
                                    .anyMatch(change -> change.incoming() != null))
                    .<TimelineLane>map(
                        layer ->
                            new Lane(workbench, other.name(), other.playback().timeline(), layer)))
        .toList();
  }

  @Override
  public List<Observable> dependencies() {
    return workbench.others().dependencies();
  }

  record Lane(Workbench workbench, String entity, Timeline own, LayerTimeline layer)
      implements TimelineLane {
    @Override
    public String title() {
      return layer.layer().id() == 0 ? entity : entity + " · " + layer.layer().name();
    }

    @Override
    public Color titleColour(Palette palette) {
      return layer.layer().id() == 0 ? palette.text() : palette.muted();
    }

    @Override
    public double height() {
      return 18;
    }

    @Override
    public void paint(LaneCanvas canvas) {
      LaneCanvas onOwnFrames =
          new LaneCanvas(canvas.g(), canvas.palette(), own, canvas.axis(), canvas.height());
      onOwnFrames.each(layer.mixes().spans(), span -> paint(onOwnFrames, span));
    }

    private void paint(LaneCanvas canvas, Span<Mix> span) {
      if (span.value().hasTarget()) {
        Palette palette = canvas.palette();
        Mix.Part part = span.value().parts().get(span.value().parts().size() - 1);
        Color colour = ClipColours.of(palette, layer.layer().id(), part.stateId());
        double left = canvas.x(span.start());
        double right = canvas.x(span.end());
        canvas.bar(left, right - 1, 1, canvas.height() - 2, 3, palette.wash(colour, 0.4));
        canvas.label(part.label(), left, right, canvas.height() / 2, palette.text());
      }
    }

    @Override
    public Optional<Grip> gripAt(LaneSpot spot) {
      Runnable follow = () -> workbench.others().choose(entity);
      return Optional.of(
          Grip.of("Right-click to follow " + entity)
              .withMenu(() -> List.of(Controls.item("Follow " + entity, follow))));
    }
  }
}
