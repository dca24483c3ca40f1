package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Diagram;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Drawing;
import dev.segue.editor.graph.diagram.Drawings;
import dev.segue.editor.graph.diagram.ElkLayout;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.graph.paint.FontWidths;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.text.Names;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How the open graph is shown: its diagram, the part of it in view, and what is collapsed. */
final class GraphView {
  private static final double LEAST_OPENING_ZOOM = 0.72;
  private static final double LEAST_WHOLE_ZOOM = 0.58;
  private static final double LEAST_LEGIBLE_ZOOM = 0.5;

  /**
   * A wide graph opens at its corner, where it can be read. One with more nodes than this opens as
   * an overview.
   */
  private static final int MOST_NODES_READ = 150;

  private static final double MOST_AIR = 20;

  private final Workbench workbench;
  private final Runnable changed;
  private final Set<String> collapsed = new HashSet<>();
  private Drawings drawings = new Drawings(FontWidths.INSTANCE);
  private Diagram diagram = Diagram.EMPTY;
  private PanZoom viewport = new PanZoom(Point.ZERO, 1, 640, 480);
  private @Nullable ArchetypeAssets shown;
  private @Nullable Path shownFile;
  private double leastWidth;
  private double air;

  /** Until the user moves the view, it keeps the graph framed by itself. */
  private boolean automatic = true;

  private boolean reframe = true;

  GraphView(Workbench workbench, Runnable changed) {
    this.workbench = workbench;
    this.changed = changed;
  }

  /** Always of the present graph. */
  Diagram diagram() {
    ArchetypeAssets assets = workbench.archetype().assets();
    if (!Objects.equals(assets, shown)) {
      rebuild(assets);
    }
    return diagram;
  }

  PanZoom viewport() {
    diagram();
    return viewport;
  }

  DimensionFrame frame(int dimension) {
    return diagram().frames().get(dimension);
  }

  void moveTo(PanZoom next) {
    viewport = next;
    automatic = false;
    changed.run();
  }

  /** Drags the diagram by some pixels. */
  void pan(Point pixels) {
    moveTo(viewport().panned(pixels));
  }

  void zoom(double factor, Point pixel) {
    moveTo(viewport().zoomed(factor, pixel));
  }

  void resize(double width, double height) {
    if (width > 2 * PanZoom.MARGIN && height > 2 * PanZoom.MARGIN) {
      viewport = viewport.resized(width, height);
      invalidate(true);
    }
  }

  void frameAll() {
    List<Drawing> all = diagram().frames().stream().map(DimensionFrame::drawing).toList();
    automatic = fit(all, 0) >= LEAST_OPENING_ZOOM;
    changed.run();
  }

  void frameParts(GraphParts parts) {
    diagram()
        .boundsOf(parts)
        .ifPresentOrElse(box -> moveTo(viewport.framing(box.grown(12))), this::frameAll);
  }

  /** Pans, and opens collapsed frames, only if the parts cannot be seen. */
  void reveal(GraphParts parts) {
    GraphParts inside = new GraphParts(Set.of(), parts.nodes(), parts.overrides());
    inside.dimensionsTouched().forEach(dimension -> setCollapsed(dimension, false));
    diagram().boundsOf(parts).ifPresent(this::reveal);
  }

  void reveal(Box box) {
    if (!viewport().visible().contains(box)) {
      moveTo(viewport.revealing(box));
    }
  }

  void setCollapsed(int dimension, boolean collapse) {
    String key = Names.key(frame(dimension).name());
    if (collapse ? collapsed.add(key) : collapsed.remove(key)) {
      invalidate(true);
    }
  }

  /**
   * Keeps a frame's content where it is on screen through an edit that changes the frame's size.
   */
  void steady(int dimension, Runnable edit) {
    double before = frame(dimension).originY();
    boolean wasAutomatic = automatic;
    automatic = false;
    edit.run();
    double shift = before - frame(dimension).originY();
    pan(new Point(0, shift * viewport.zoom()));
    automatic = wasAutomatic && shift == 0 && viewport.visible().contains(diagram.bounds());
  }

  /** Keeps the places of nodes that are about to get other names. */
  void remember(String dimension, Map<String, Point> centres) {
    drawings.suggest(dimension, centres);
  }

  /** Lays dimensions out with ELK off the UI thread, and hands over each one's centres. */
  void layOut(List<Drawing> wanted, Consumer<Map<String, Map<String, Point>>> done) {
    Drawings asking = drawings;
    workbench
        .tasks()
        .latest()
        .run(
            "Laying out the graph",
            progress -> {
              Map<String, Map<String, Point>> centres = new LinkedHashMap<>();
              for (Drawing drawing : wanted) {
                progress.report(centres.size() / (double) wanted.size());
                centres.put(drawing.dimension().name(), ElkLayout.of(drawing));
              }
              return centres;
            },
            centres -> {
              if (asking.equals(drawings)) {
                done.accept(centres);
                invalidate(true);
              }
            });
  }

  private void invalidate(boolean reframing) {
    shown = null;
    reframe |= reframing;
    changed.run();
  }

  private void rebuild(ArchetypeAssets assets) {
    shown = assets;
    if (!assets.archetype().path().equals(shownFile)) {
      shownFile = assets.archetype().path();
      drawings = new Drawings(FontWidths.INSTANCE);
      collapsed.clear();
      automatic = true;
      reframe = true;
    }
    Captions captions = new Captions(assets.graph().value(), assets.animation().value());
    List<Drawing> all = drawings.of(assets.graph().value(), captions::of, captions::followersIn);
    Diagram before = diagram;
    diagram = Diagram.stack(all, collapsed, leastWidth, air, FontWidths.INSTANCE);
    boolean resized =
        !before.bounds().equals(diagram.bounds()) && !workbench.document().isInGesture();
    if (automatic && (reframe || resized)) {
      fit(all, LEAST_OPENING_ZOOM);
    }
    reframe = false;
    List<Drawing> waiting = drawings.takeProvisional();
    if (!waiting.isEmpty()) {
      layOut(waiting, centres -> centres.forEach(drawings::suggest));
    }
  }

  /**
   * Frames fill the width. Rather than shrink below {@code leastZoom}, a tall graph runs off the
   * bottom.
   */
  private double fit(List<Drawing> all, double leastZoom) {
    Box natural = Diagram.stack(all, collapsed, 0, 0, FontWidths.INSTANCE).bounds();
    double room = viewport.width() - 2 * PanZoom.MARGIN;
    double byWidth = room / Math.max(1, natural.width());
    double zoom = viewport.framing(natural).zoom();
    if (byWidth >= LEAST_LEGIBLE_ZOOM) {
      zoom = zoom >= LEAST_WHOLE_ZOOM ? zoom : Math.max(zoom, Math.min(leastZoom, byWidth));
    } else if (leastZoom > 0
        && all.stream().mapToInt(drawing -> drawing.nodes().size()).sum() <= MOST_NODES_READ) {
      zoom = LEAST_LEGIBLE_ZOOM;
    }
    leastWidth = zoom < LEAST_LEGIBLE_ZOOM ? 0 : Math.floor(room / zoom);
    double spare = (viewport.height() - 2 * PanZoom.MARGIN) / zoom - natural.height();
    air = Math.floor(Math.max(0, Math.min(MOST_AIR, spare / (2 * Math.max(1, all.size())))));
    diagram = Diagram.stack(all, collapsed, leastWidth, air, FontWidths.INSTANCE);
    double left =
        zoom > byWidth + 1e-6
            ? diagram.bounds().left() - PanZoom.MARGIN / zoom
            : diagram.bounds().centre().x() - viewport.width() / 2 / zoom;
    viewport =
        new PanZoom(
            new Point(left, -PanZoom.MARGIN / zoom), zoom, viewport.width(), viewport.height());
    return zoom;
  }
}
