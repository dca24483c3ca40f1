package dev.segue.bench;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.graph.GraphPanel;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Settings;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Numbers;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ZoomEvent;
import javafx.stage.Stage;

/**
 * The UI thread's CPU time for a frame of the real Graph tab while a right drag pans it: 1,000 tags
 * and 5,000 edges between random tags, against 100 and 500. It tries one dimension and ten, each at
 * four zooms, and gives the worst ratio.
 */
final class GraphScaling implements Benchmark {
  /** 0 stands for the zoom that frames everything. */
  private static final double[] ZOOMS = {1, 0.55, 0.32, 0};

  private static final int WARM_UP_FRAMES = 4;
  private static final int FRAMES = 16;

  @Override
  public String name() {
    return "graph-scaling";
  }

  @Override
  public Ratio run(Subject subject) throws Exception {
    Ui.start();
    Ratio worst = new Ratio("", 0, "", 1);
    Panning window = Ui.ask(() -> new Panning(subject.folder()));
    measure(window, 1, 100);
    for (int dimensions : new int[] {1, 10}) {
      double[] large = measure(window, dimensions, 1000);
      double[] small = measure(window, dimensions, 100);
      for (int i = 0; i < ZOOMS.length; i++) {
        String where =
            " in "
                + Numbers.count(dimensions, "dimension")
                + (ZOOMS[i] == 0 ? ", all in view" : " at " + Math.round(ZOOMS[i] * 100) + " %");
        if (large[i] / small[i] > worst.top() / worst.bottom()) {
          worst = new Ratio("1,000 tags" + where, large[i], "100 tags", small[i]);
        }
      }
    }
    return worst;
  }

  private static double[] measure(Panning window, int dimensions, int tags) throws Exception {
    Ui.ask(() -> window.open(graph(dimensions, tags)));
    double[] nanos = new double[ZOOMS.length];
    for (int i = 0; i < ZOOMS.length; i++) {
      double zoom = ZOOMS[i];
      nanos[i] = Ui.ask(() -> window.pan(zoom)).get();
    }
    return nanos;
  }

  private static EntityStateGraphDefinition graph(int dimensions, int tags) {
    Random random = new Random(1);
    List<String> names = IntStream.range(0, tags / dimensions).mapToObj(i -> "Tag" + i).toList();
    List<DimensionDefinition> all = new ArrayList<>();
    while (all.size() < dimensions) {
      Set<List<String>> pairs = new LinkedHashSet<>();
      while (pairs.size() < 5 * names.size()) {
        int from = random.nextInt(names.size());
        pairs.add(
            List.of(
                names.get(from),
                names.get((from + 1 + random.nextInt(names.size() - 1)) % names.size())));
      }
      TransitionPolicy policy = TransitionPolicy.DEFAULT.withCrossfade(0.25);
      List<PolicyOverride> overrides =
          pairs.stream()
              .map(
                  pair ->
                      PolicyOverride.builder()
                          .from(pair.get(0))
                          .to(pair.get(1))
                          .policy(policy)
                          .build())
              .toList();
      all.add(
          DimensionDefinition.builder()
              .name("Dimension" + all.size())
              .tags(names)
              .overrides(overrides)
              .build());
    }
    return EntityStateGraphDefinition.DEFAULT.withDimensions(all);
  }

  /** A window with the Graph tab at its usual size, and a pointer that moves on every frame. */
  private static final class Panning extends AnimationTimer {
    private final Path folder;
    private final Workbench workbench;
    private final Node canvas;
    private final List<Long> times = new ArrayList<>();
    private CompletableFuture<Double> result = new CompletableFuture<>();
    private double zoom;
    private int opened;

    Panning(Path folder) {
      this.folder = folder;
      workbench = new Workbench(new Settings(folder));
      Stage stage = new Stage();
      stage.setScene(new Scene(new GraphPanel(workbench), 700, 495));
      Theme.applyTo(stage.getScene());
      stage.show();
      canvas = stage.getScene().lookup("#graph-canvas");
    }

    Path open(EntityStateGraphDefinition graph) {
      Path file = folder.resolve(opened++ + ".archetype.json");
      workbench.open(
          file,
          Workspace.empty(folder)
              .with(AssetKind.ARCHETYPE, file, EntityArchetypeDefinition.DEFAULT)
              .editAssetOf(file, AssetKind.GRAPH, empty -> graph));
      return file;
    }

    CompletableFuture<Double> pan(double atZoom) {
      zoom = atZoom;
      times.clear();
      result = new CompletableFuture<>();
      workbench.actions().named("Frame all").run();
      start();
      return result;
    }

    @Override
    public void handle(long now) {
      if (!workbench.tasks().running().isEmpty()) {
        return;
      }
      if (times.isEmpty()) {
        setZoom();
        fire(MouseEvent.MOUSE_PRESSED, 0);
      }
      times.add(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
      fire(MouseEvent.MOUSE_DRAGGED, times.size());
      if (times.size() > WARM_UP_FRAMES + FRAMES) {
        stop();
        fire(MouseEvent.MOUSE_RELEASED, times.size());
        result.complete(
            (double)
                IntStream.range(WARM_UP_FRAMES, times.size() - 1)
                    .mapToLong(i -> times.get(i + 1) - times.get(i))
                    .sorted()
                    .toArray()[FRAMES / 2]);
      }
    }

    private void setZoom() {
      workbench.actions().named("Frame all").run();
      if (zoom > 0) {
        workbench.actions().named("Actual size").run();
        canvas.fireEvent(
            new ZoomEvent(
                ZoomEvent.ZOOM,
                350,
                235,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                zoom,
                zoom,
                null));
      }
    }

    private void fire(EventType<MouseEvent> type, int frame) {
      double angle = 2 * Math.PI * frame / FRAMES;
      canvas.fireEvent(
          Pointer.event(
              type,
              MouseButton.SECONDARY,
              350 + 120 * Math.sin(angle),
              235 + 60 * Math.sin(2 * angle)));
    }
  }
}
