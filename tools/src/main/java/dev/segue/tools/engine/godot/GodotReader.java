package dev.segue.tools.engine.godot;

import dev.segue.model.BlendShape;
import dev.segue.model.PolicyOverride;
import dev.segue.model.SyncMode;
import dev.segue.model.ValueDefinition;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.tools.engine.source.EngineGraph;
import dev.segue.tools.engine.source.EngineGraph.Layer;
import dev.segue.tools.engine.source.EngineGraph.Link;
import dev.segue.tools.engine.source.EngineGraph.Mixing;
import dev.segue.tools.engine.source.EngineGraph.State;
import dev.segue.tools.engine.source.EngineTiming;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.Plays;
import dev.segue.tools.engine.source.ProjectFolder;
import dev.segue.tools.engine.source.SourceClip;
import dev.segue.tools.layout.NodeLayout.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks an AnimationTree from its root. What a node mixes over its main input becomes a layer. */
public final class GodotReader {
  private static final String PREFIX = "AnimationNode";

  /**
   * A node at its place in the tree.
   *
   * @param path of its parameters
   * @param inputs reads what is connected to each of its ports
   */
  private record Node(
      GodotSection section, String name, String path, int depth, IntFunction<Piece> inputs) {}

  private final GodotProject project;
  private final Ledger ledger;
  private final GodotClips clips;
  private final Map<String, GodotValue> parameters;
  private final List<Layer> layers = new ArrayList<>();
  private final Map<String, ValueDefinition> values = new LinkedHashMap<>();

  private GodotReader(GodotProject project, Ledger ledger, @Nullable GodotSection tree) {
    this.project = project;
    this.ledger = ledger;
    clips = new GodotClips(project, tree);
    parameters = tree == null ? Map.of() : tree.properties();
  }

  /** The project is the nearest folder with a project.godot, or else the file's own. */
  public static EngineGraph read(Path file, Map<Path, byte[]> pending) {
    Path root =
        ProjectFolder.above(file, folder -> Files.exists(folder.resolve("project.godot")))
            .orElse(file.resolveSibling(""));
    Ledger ledger = new Ledger();
    GodotProject project = new GodotProject(new ProjectFolder(root, file, pending), ledger);
    List<GodotSection> trees =
        project.sectionsOf(file).stream()
            .filter(
                section -> section.kind().equals("node") && section.get("tree_root").isPresent())
            .toList();
    GodotSection tree = trees.isEmpty() ? null : trees.get(0);
    trees.stream()
        .skip(1)
        .forEach(
            other ->
                ledger.lose(
                    other.attribute("name"),
                    "Only the scene's first AnimationTree is read. Save this one's root as a .tres, and import that."));
    GodotSection top =
        tree == null
            ? project
                .mainResource(file)
                .filter(resource -> resource.type().startsWith(PREFIX))
                .orElseThrow(
                    () ->
                        new BadInputException(
                            file,
                            0,
                            "This file has no AnimationTree with a root, or is cut short before it.",
                            "Name the scene that holds the tree, or the .tres of its root."))
            : project
                .resource(tree, tree.get("tree_root"))
                .orElseThrow(
                    () ->
                        tree.file()
                            .refusal(
                                tree.get("tree_root").start(),
                                "The tree's root is "
                                    + Names.quote(project.pathOf(tree, tree.get("tree_root")))
                                    + ", which is missing, binary or outside the project.",
                                "In Godot, save it as a .tres."));
    return new GodotReader(project, ledger, tree).graphFrom(top);
  }

  private EngineGraph graphFrom(GodotSection top) {
    layers.add(
        0,
        GodotLayers.steady(
            "Base", Mixing.WHOLE, piece(new Node(top, "Base", "", 0, port -> empty(""))), true));
    if (ledger.count(Ledger.Kind.MACHINE, Ledger.Fate.values()) > 0) {
      ledger.nearly(
          "travel()",
          "Godot passes through the states between two that no transition joins. Here such a change is direct.");
    }
    return new EngineGraph(layers, List.copyOf(values.values()), clips.model(), ledger);
  }

  private Piece piece(Node node) {
    project.folder().visit(node.section.file(), node.depth);
    return switch (node.section.type().replaceFirst(PREFIX, "")) {
      case "Animation" -> clip(node);
      case "StateMachine" -> machine(node);
      case "BlendTree" -> input(node, "output", 0, node.depth);
      case "BlendSpace1D" -> space(node, 1);
      case "BlendSpace2D" -> space(node, 2);
      case "Transition" -> switchOf(node);
      case "TimeScale" -> {
        String scale = value(node, "scale", "", parameter(node, "scale").number(1));
        Piece input = node.inputs.apply(0);
        if (input.states().stream().anyMatch(state -> state.plays().speedBy() != null)) {
          ledger.nearly(
              node.name, "A state has one value for its speed, so a TimeScale below is left out.");
        }
        yield input.playing(plays -> plays.pacedBy(scale));
      }
      case "OneShot" -> oneShot(node);
      case "Blend2" -> mixed(node, false);
      case "Blend3" -> line(node, IntStream.range(0, 3).mapToObj(node.inputs).toList());
      case "Add2" -> mixed(node, true);
      case "Add3" -> passing(node, 1);
      default -> passing(node, 0);
    };
  }

  private Piece child(
      Node parent, String name, GodotValue reference, int depth, IntFunction<Piece> inputs) {
    String path = parent.path + name + "/";
    return project
        .resource(parent.section, reference)
        .map(section -> piece(new Node(section, name, path, depth + 1, inputs)))
        .orElseGet(
            () -> {
              ledger.lose(path, "Its file is missing or binary, so it plays nothing.");
              return empty(path);
            });
  }

  private Piece child(Node parent, String name, GodotValue reference) {
    return child(parent, name, reference, parent.depth, port -> empty(parent.path + name));
  }

  /** What is connected to a port of a node in a blend tree. */
  private Piece input(Node tree, String name, int port, int depth) {
    List<GodotValue> wires = tree.section.get("node_connections").list();
    for (int i = 0; i + 2 < wires.size(); i += 3) {
      if (wires.get(i).text().equals(name) && wires.get(i + 1).number(-1) == port) {
        String from = wires.get(i + 2).text();
        return child(
            tree,
            from,
            tree.section.get("nodes/" + from + "/node"),
            depth,
            next -> input(tree, from, next, depth + 1));
      }
    }
    return empty(tree.path + name + "/" + port);
  }

  private static Piece empty(String id) {
    return Piece.of(id + ":", "Empty", Plays.NOTHING);
  }

  private Piece clip(Node node) {
    String name = node.section.get("animation").text();
    if (node.section.get("use_custom_timeline").flag(false)) {
      ledger.nearly(node.path, "Its custom timeline is left out, so the whole clip plays.");
    }
    // Godot's blends do not keep their clips in step.
    return name.isEmpty()
        ? empty(node.path)
        : Piece.of(
            node.path + ":",
            name,
            Plays.of(clips.named(name), false)
                .retimed(node.section.get("play_mode").number(0) == 0 ? 1 : -1, 0));
  }

  private Piece machine(Node node) {
    Map<String, Piece> children = new LinkedHashMap<>();
    for (String name : node.section.states()) {
      children.put(name, child(node, name, node.section.get("states/" + name + "/node")));
    }
    return new GodotMachine(project, ledger, node.section, labelOf(node), children).flatten();
  }

  private Piece space(Node node, int axes) {
    String id = project.idOf(node.section);
    ledger.carry(id, labelOf(node));
    if (node.section.get("blend_mode").number(0) != 0) {
      ledger.nearly(id, "Godot plays only its nearest point. Here the points blend.");
    } else if (axes == 2) {
      ledger.nearly(
          id,
          "Godot blends within triangles, and Segue by gradient bands. They agree at the points.");
    }
    List<Plays.Child> points = new ArrayList<>();
    for (String number : node.section.members("blend_point_", "/node")) {
      GodotValue at = node.section.get("blend_point_" + number + "/pos");
      points.add(
          new Plays.Child(
              only(child(node, number, node.section.get("blend_point_" + number + "/node")), id),
              axes == 1
                  ? List.of(at.number(0))
                  : List.of(at.item(0).number(0), at.item(1).number(0))));
    }
    GodotValue now = parameter(node, "blend_position");
    List<String> by =
        axes == 1
            ? List.of(value(node, "blend_position", "", now.number(0)))
            : List.of(
                value(node, "blend_position", ".x", now.item(0).number(0)),
                value(node, "blend_position", ".y", now.item(1).number(0)));
    return Piece.of(
        node.path + ":",
        node.name,
        Plays.blend(by, BlendShape.Cartesian, points, why -> ledger.nearly(id, why)));
  }

  private Piece line(Node node, List<Piece> inputs) {
    List<Plays.Child> points =
        IntStream.range(0, inputs.size())
            .mapToObj(
                port ->
                    new Plays.Child(
                        only(inputs.get(port), labelOf(node)), List.of(port + 2.0 - inputs.size())))
            .toList();
    String by = value(node, "blend_amount", "", parameter(node, "blend_amount").number(0));
    return Piece.of(
        node.path + ":",
        node.name,
        Plays.blend(
            List.of(by), BlendShape.Cartesian, points, why -> ledger.nearly(labelOf(node), why)));
  }

  private Plays only(Piece piece, String blend) {
    if (piece.isMachine()) {
      ledger.nearly(blend, "A machine inside a blend plays only its first state.");
      piece
          .links()
          .forEach(link -> ledger.lose(link.timing().id(), "Its machine lies inside a blend."));
    }
    return piece.plays();
  }

  /** An AnimationNodeTransition goes from any input to any other, with one fade. */
  private Piece switchOf(Node node) {
    EngineTiming timing =
        EngineTiming.ofFade(
            project.idOf(node.section), node.section.spot("xfade_time"), false, SyncMode.None);
    List<State> states = new ArrayList<>();
    List<Link> links = new ArrayList<>();
    List<Piece.Door> starts = List.of();
    List<String> ports = node.section.members("input_", "/name");
    for (int port = 0; port < ports.size(); port++) {
      String name = node.section.get("input_" + port + "/name").text();
      Piece input = node.inputs.apply(port);
      states.addAll(input.placed(name, new Position(300, 100.0 * port)));
      links.addAll(input.links());
      for (Piece.Door door : input.starts()) {
        String condition = Link.both("request " + name, door.condition());
        links.add(new Link(PolicyOverride.ANY, door.state(), condition, false, timing));
      }
      if (starts.isEmpty() || name.equals(parameter(node, "current_state").text())) {
        starts = input.untimedStarts();
      }
      if (node.section.get("input_" + port + "/auto_advance").flag(false)) {
        ledger.nearly(
            labelOf(node) + "/" + name,
            "It goes on to the next input by itself in Godot. Here it waits for a tag.");
      }
    }
    return new Piece(
        true,
        states,
        links,
        starts,
        List.of(),
        Map.of(PolicyOverride.ANY, new Position(0, 50.0 * (ports.size() - 1))));
  }

  /** Two clips or blends mix within one state. Anything more, or a filter, takes a layer. */
  private Piece mixed(Node node, boolean adds) {
    Piece main = node.inputs.apply(0);
    int place = layers.size();
    Piece over = node.inputs.apply(1);
    if (!adds
        && !node.section.get("filter_enabled").flag(false)
        && !main.isMachine()
        && !over.isMachine()) {
      return line(node, List.of(main, over));
    }
    double amount = parameter(node, adds ? "add_amount" : "blend_amount").number(0);
    ledger.nearly(
        labelOf(node),
        adds
            ? "It becomes a layer that adds its clip's change from the first frame. Godot adds the change from the rest pose, by an amount that the game sets."
            : "It becomes a layer that plays while its tag is set. In Godot the game sets its amount.");
    boolean plays = amount > 0 && !isInState(node);
    layers.add(
        place,
        GodotLayers.steady(
            node.name, mixing(node, amount > 0 ? Math.min(1, amount) : 1, adds), over, plays));
    return main;
  }

  private Piece oneShot(Node node) {
    Piece main = node.inputs.apply(0);
    int place = layers.size();
    Piece shot = node.inputs.apply(1);
    layers.add(
        place,
        GodotLayers.oneShot(
            node.name,
            mixing(node, 1, node.section.get("mix_mode").number(0) != 0),
            shot,
            node.section,
            project.idOf(node.section),
            ledger));
    return main;
  }

  /** The nodes of the root's own blend tree have a path of one name. */
  private static boolean isInState(Node node) {
    return labelOf(node).contains("/");
  }

  private static Mixing mixing(Node node, double weight, boolean additive) {
    List<String> bones =
        node.section.get("filters").list().stream()
            .map(filter -> filter.items().isEmpty() ? filter.text() : filter.item(0).text())
            .map(path -> path.substring(path.indexOf(':') + 1))
            .toList();
    return new Mixing(
        weight,
        additive,
        node.section.get("filter_enabled").flag(false) ? SourceClip.maskOf(bones) : null);
  }

  private Piece passing(Node node, int port) {
    ledger.lose(
        labelOf(node) + " (" + node.section.type() + ")",
        "Segue has no such node. Its main input plays as it is.");
    return node.inputs.apply(port);
  }

  private GodotValue parameter(Node node, String name) {
    return parameters.getOrDefault("parameters/" + node.path + name, GodotValue.ABSENT);
  }

  private String value(Node node, String parameter, String axis, double initial) {
    String name = node.path + parameter + axis;
    values.putIfAbsent(
        Names.key(name), ValueDefinition.builder().name(name).initial(initial).build());
    return name;
  }

  private static String labelOf(Node node) {
    return node.path.isEmpty() ? node.name : node.path.substring(0, node.path.length() - 1);
  }
}
