package dev.segue.editor.graph.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.edits.Graphs;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.tools.layout.NodeLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiagramTest {
  private static final PanZoom VIEW = new PanZoom(new Point(-400, 0), 1, 800, 600);

  private static EntityStateGraphDefinition gaits() {
    var graph = Graphs.graph(Graphs.dimension("Locomotion", "Idle", "Walk", "Run"));
    graph = OverrideEdits.add(graph, 0, "Idle", "Run");
    graph = OverrideEdits.add(graph, 0, "Idle", "Walk");
    return OverrideEdits.add(graph, 0, "Walk", "Idle");
  }

  @Property(seed = "1", tries = 60)
  void labelsNeverSitOnNodesOrOnEachOther(@ForAll long seed) {
    Random random = new Random(seed);
    int overrides = random.nextInt(10) == 0 ? 300 : random.nextInt(40);
    DimensionDefinition dimension = Diagrams.random("D", 1 + random.nextInt(20), overrides, random);
    Map<String, NodeLayout.Position> places = new HashMap<>();
    dimension
        .tags()
        .forEach(
            tag ->
                places.put(tag, new NodeLayout.Position(random.nextInt(700), random.nextInt(300))));
    Drawing drawing =
        Diagrams.draw(
            NodeLayout.place(
                Graphs.graph(dimension), "D", random.nextBoolean() ? places : Map.of()));

    List<Box> labels =
        drawing.edges().stream().map(EdgeShape::label).filter(Objects::nonNull).toList();
    if (!drawing.isCrowded()) {
      assertThat(labels).hasSize(overrides);
    }
    for (int i = 0; i < labels.size(); i++) {
      Box label = labels.get(i);
      assertThat(drawing.nodes()).noneMatch(node -> node.box().overlaps(label));
      assertThat(labels.subList(0, i)).noneMatch(label::overlaps);
      assertThat(drawing.bounds().contains(label)).isTrue();
    }
  }

  @Property(seed = "1", tries = 15)
  void automaticLayoutKeepsNodesApart(@ForAll long seed) {
    Random random = new Random(seed);
    Drawing drawing =
        Diagrams.draw(
            Graphs.graph(Diagrams.random("D", 1 + random.nextInt(12), random.nextInt(16), random)));
    Map<String, Point> centres = ElkLayout.of(drawing);
    List<Box> boxes =
        drawing.nodes().stream()
            .map(node -> node.centredAt(centres.get(node.name())).box())
            .toList();
    for (int i = 0; i < boxes.size(); i++) {
      assertThat(boxes.subList(0, i)).noneMatch(boxes.get(i)::overlaps);
    }
  }

  @Test
  void anEdgeGoesRoundANodeInItsWayAndOppositeEdgesPart() {
    Drawing drawing = Diagrams.draw(gaits());
    assertThat(
            drawing.edge(0).orElseThrow().curve().crosses(drawing.node("Walk").orElseThrow().box()))
        .isFalse();
    Point there = drawing.edge(1).orElseThrow().curve().at(0.5);
    assertThat(drawing.edge(2).orElseThrow().curve().distanceTo(there)).isGreaterThan(24);
  }

  @Test
  void hitsTellBodiesRimsEndsAndButtonsApart() {
    Diagram diagram =
        Diagram.stack(List.of(Diagrams.draw(gaits())), Set.of(), 600, 0, Diagrams.WIDTHS);
    DimensionFrame frame = diagram.frames().get(0);
    Box walk = frame.nodeBox("Walk").orElseThrow();
    EdgeShape edge = frame.drawing().edge(1).orElseThrow();
    assertThat(Hit.at(diagram, walk.centre(), VIEW))
        .isEqualTo(new Hit.OnNode(frame, "Walk", false));
    assertThat(Hit.at(diagram, new Point(walk.right() + 3, walk.centre().y()), VIEW))
        .isEqualTo(new Hit.OnNode(frame, "Walk", true));
    assertThat(Hit.at(diagram, frame.toDiagram(edge.label()).centre(), VIEW))
        .isEqualTo(new Hit.OnEdge(frame, edge, Hit.EdgePart.MIDDLE));
    assertThat(Hit.at(diagram, edge.curve().moved(frame.originY()).at(0.95), VIEW))
        .isEqualTo(new Hit.OnEdge(frame, edge, Hit.EdgePart.END));
    assertThat(Hit.at(diagram, frame.nodeBox("*").orElseThrow().centre(), VIEW))
        .isEqualTo(new Hit.OnNode(frame, "*", true));
    assertThat(Hit.at(diagram, frame.addTagButton().centre(), VIEW))
        .isEqualTo(new Hit.OnFrame(frame, Hit.FramePart.ADD_TAG));
  }

  @Test
  void anEditLeavesAutomaticallyPlacedNodesWhereTheyWere() {
    Drawings drawings = new Drawings(Diagrams.WIDTHS);
    List<Drawing> before =
        drawings.of(Graphs.hero(), (dimension, tag) -> "", dimension -> List.of());
    List<Drawing> after =
        drawings.of(
            OverrideEdits.add(Graphs.hero(), 0, "none", "Hit"),
            (dimension, tag) -> "",
            dimension -> List.of());
    assertThat(after.get(0).nodes()).hasSize(3).containsAll(before.get(0).nodes());
    assertThat(after.get(1)).isSameAs(before.get(1));
  }

  @Test
  void aFollowerStaysWithItsTagWhileThatIsDragged() {
    FollowerShape.Link link = new FollowerShape.Link("Idle", "Idle", "Run", "then at 100 %");
    Drawing before =
        new Drawings(Diagrams.WIDTHS)
            .of(gaits(), (dimension, tag) -> "", dimension -> List.of(link))
            .get(0);
    Drawing dragged = before.moved(Set.of("Idle"), new Point(0, 200), Diagrams.WIDTHS);
    Box idle = dragged.node("Idle").orElseThrow().box();
    assertThat(idle).isEqualTo(before.node("Idle").orElseThrow().box().moved(0, 200));
    assertThat(dragged.followers())
        .singleElement()
        .matches(follower -> idle.grown(1).contains(follower.curve().start()));
  }

  @Test
  void aViewOfAHugeDimensionHoldsFewEdges() {
    Drawing drawing = Diagrams.draw(Graphs.graph(Diagrams.random("D", 1000, 5000, new Random(1))));
    Box view = Box.around(drawing.bounds().centre(), 700, 500);
    assertThat(drawing.nodesIn(view))
        .isNotEmpty()
        .containsExactlyElementsOf(
            drawing.nodes().stream().filter(node -> node.box().overlaps(view)).toList());
    assertThat(drawing.edgesIn(view)).hasSizeBetween(50, 500);
  }

  @Test
  void zoomingKeepsThePointUnderThePointer() {
    Point pixel = new Point(123, 456);
    assertThat(VIEW.zoomed(1.7, pixel).toDiagram(pixel).distanceTo(VIEW.toDiagram(pixel)))
        .isLessThan(1e-9);
  }

  @Test
  void labelsSayOnlyWhatTheOverrideSets() {
    PolicyOverride override = PolicyOverride.builder().from("Stand").to("Crouch").build();
    TransitionPolicy fade = TransitionPolicy.DEFAULT.withCrossfade(0.2);
    assertThat(PolicyText.of(override)).isEqualTo("inherits");
    assertThat(PolicyText.of(override.withPolicy(fade.withSync(SyncMode.Phase))))
        .isEqualTo("0.20 s · sync");
    assertThat(
            PolicyText.of(
                override.withPolicy(fade.withMinHold(0.017)).withWhen(List.of("Locomotion.Run"))))
        .isEqualTo("hold 0.017 s · fade 0.20 s · when Run");
  }
}
