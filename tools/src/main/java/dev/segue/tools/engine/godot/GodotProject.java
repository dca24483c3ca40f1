package dev.segue.tools.engine.godot;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.ProjectFolder;
import dev.segue.tools.engine.source.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The text scenes and resources of one Godot project, each read when it is first needed. */
final class GodotProject {
  private static final int MOST_MEGABYTES = 64;
  private static final String RES = "res://";

  private record Contents(List<GodotSection> sections, Map<String, GodotSection> byId) {}

  private final ProjectFolder folder;
  private final Ledger ledger;
  private final Map<Path, Contents> files = new HashMap<>();

  GodotProject(ProjectFolder folder, Ledger ledger) {
    this.folder = folder;
    this.ledger = ledger;
  }

  ProjectFolder folder() {
    return folder;
  }

  List<GodotSection> sectionsOf(Path file) {
    return contentsOf(file).sections;
  }

  /** Stays the same while the file is edited in Godot. */
  String idOf(GodotSection resource) {
    return folder.idOf(resource.file().path(), resource.attribute("id"));
  }

  /**
   * The resource that a value of {@code holder} refers to, if it is in a text file of the project.
   */
  Optional<GodotSection> resource(GodotSection holder, GodotValue reference) {
    return reference.text().equals("SubResource")
        ? Optional.of(named(holder, reference))
        : fileOf(holder, reference)
            .filter(file -> file.toString().endsWith(".tres"))
            .flatMap(this::mainResource);
  }

  Optional<GodotSection> mainResource(Path file) {
    return sectionsOf(file).stream()
        .filter(section -> section.kind().equals("resource"))
        .findFirst();
  }

  /** The path of an external resource, as it is written; empty for any other value. */
  String pathOf(GodotSection holder, GodotValue reference) {
    return reference.text().equals("ExtResource") ? named(holder, reference).attribute("path") : "";
  }

  Optional<Path> fileOf(GodotSection holder, GodotValue reference) {
    String path = pathOf(holder, reference);
    return path.startsWith(RES)
        ? folder.find(folder.root(), path.substring(RES.length()))
        : folder.find(holder.file().path().resolveSibling(""), path);
  }

  /** The parameters that Godot imports a model with; absent if it has not imported it. */
  GodotValue importSettings(Path model) {
    return folder.find(folder.root(), model + ".import").stream()
        .flatMap(file -> GodotParser.parse(folder.read(file, MOST_MEGABYTES)).stream())
        .filter(section -> section.kind().equals("params"))
        .map(section -> section.get("_subresources"))
        .findFirst()
        .orElse(GodotValue.ABSENT);
  }

  private GodotSection named(GodotSection holder, GodotValue reference) {
    String kind = reference.text().equals("SubResource") ? "sub_resource" : "ext_resource";
    GodotSection found = contentsOf(holder.file().path()).byId.get(kind + reference.item(0).text());
    if (found == null) {
      throw holder
          .file()
          .refusal(
              reference.start(),
              "The file has no resource " + Names.quote(reference.item(0).text()) + ".",
              "Part of it is lost. Restore it from version control.");
    }
    return found;
  }

  private Contents contentsOf(Path file) {
    return files.computeIfAbsent(file, this::read);
  }

  private Contents read(Path file) {
    SourceText text = folder.read(file, MOST_MEGABYTES);
    if (text.isBinary()) {
      throw new BadInputException(
          file, 0, "This is a binary file.", "In Godot, save it as a .tscn or a .tres.");
    }
    List<GodotSection> sections = new ArrayList<>(GodotParser.parse(text));
    if (sections.isEmpty() || !sections.get(0).kind().matches("gd_scene|gd_resource")) {
      throw new BadInputException(
          file,
          0,
          "This is not a Godot scene or resource.",
          "Such a file begins with [gd_scene or [gd_resource.");
    }
    GodotSection heading = sections.get(0);
    if (heading.attribute("format").matches("[12]")) {
      throw new BadInputException(
          file,
          1,
          "This file is from Godot 3 or earlier.",
          "Convert the project in Godot 4, and save the file there.");
    }
    // The main resource has its type in the file's heading.
    sections.replaceAll(
        each ->
            each.kind().equals("resource")
                ? new GodotSection(
                    text, each.kind(), heading.attributes(), each.properties(), each.headingEnd())
                : each);
    Map<String, GodotSection> byId = new HashMap<>();
    for (GodotSection section : sections) {
      byId.put(section.kind() + section.attribute("id"), section);
      if (section.kind().matches("(sub_)?resource")) {
        declare(section);
      }
    }
    return new Contents(sections, byId);
  }

  private void declare(GodotSection section) {
    String id = idOf(section);
    switch (section.type()) {
      case "AnimationNodeStateMachine" -> {
        ledger.declare(Ledger.Kind.MACHINE, id, id);
        section.states().forEach(name -> ledger.declare(Ledger.Kind.STATE, id + "/" + name, name));
      }
      case "AnimationNodeStateMachineTransition" -> ledger.declare(Ledger.Kind.TRANSITION, id, id);
      case "AnimationNodeBlendSpace1D", "AnimationNodeBlendSpace2D" ->
          ledger.declare(Ledger.Kind.BLEND, id, id);
      case "AnimationNodeOneShot" -> ledger.declare(Ledger.Kind.ONE_SHOT, id, id);
      default -> {}
    }
  }
}
