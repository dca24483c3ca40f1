package dev.segue.tools.convert.fbx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** An object of the scene, with its properties and what is connected to it. */
final class FbxObject {
  /** A connection. The property is empty where the object as a whole is meant. */
  record Link(FbxObject other, String property) {}

  final FbxRecord record;
  final List<Link> sources = new ArrayList<>();
  final List<Link> targets = new ArrayList<>();
  private final Map<String, FbxRecord> properties = new HashMap<>();

  /** The template gives what the record leaves out. */
  FbxObject(FbxRecord record, FbxRecord template) {
    this.record = record;
    Stream.of(template, record)
        .flatMap(each -> each.get("Properties70").all("P"))
        .forEach(property -> properties.put(property.text(0), property));
  }

  /** All objects of a file, connected. The scene's root has the id 0. */
  static Map<Long, FbxObject> allOf(FbxRecord file) {
    Map<String, FbxRecord> templates = new HashMap<>();
    file.get("Definitions")
        .all("ObjectType")
        .forEach(type -> templates.put(type.text(0), type.get("PropertyTemplate")));
    Map<Long, FbxObject> objects = new LinkedHashMap<>();
    objects.put(0L, new FbxObject(FbxRecord.NONE, FbxRecord.NONE));
    for (FbxRecord each : file.get("Objects").children()) {
      FbxRecord template = templates.getOrDefault(each.name(), FbxRecord.NONE);
      objects.putIfAbsent(each.whole(0), new FbxObject(each, template));
    }
    for (FbxRecord link : file.get("Connections").all("C").toList()) {
      FbxObject source = objects.get(link.whole(1));
      FbxObject target = objects.get(link.whole(2));
      if (source != null && target != null) {
        target.sources.add(new Link(source, link.text(3)));
        source.targets.add(new Link(target, link.text(3)));
      }
    }
    return objects;
  }

  String name() {
    return record.text(1).replaceFirst("^\\w*::", "");
  }

  /** Whether it is of this class, such as Model, or of this subclass, such as Skin. */
  boolean is(String kind) {
    return record.name().equals(kind)
        || (!record.name().equals("Model") && record.text(2).equals(kind));
  }

  List<FbxObject> sources(String kind) {
    return sources.stream()
        .filter(link -> link.property().isEmpty() && link.other().is(kind))
        .map(Link::other)
        .toList();
  }

  FbxRecord property(String name) {
    return properties.getOrDefault(name, FbxRecord.NONE);
  }

  double number(String name, double absent) {
    return property(name).number(4, absent);
  }

  Vector3d vector(String name, double absent) {
    FbxRecord property = property(name);
    return new Vector3d(
        property.number(4, absent), property.number(5, absent), property.number(6, absent));
  }
}
