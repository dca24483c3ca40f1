package dev.segue.runtime.load.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.segue.model.problem.BadInputException;
import dev.segue.runtime.pose.Skeleton;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a glTF file needs, for tools that copy or convert it. */
public final class GltfContents {
  private final Element root;
  private final LocalFiles files;

  private final Buffers buffers;

  private GltfContents(Container container, LocalFiles files, int size) {
    root = container.root();
    buffers = new Buffers(container, files, new ModelLimits(size));
    this.files = files;
  }

  /** Reads only the JSON, and throws a {@link BadInputException} if that is damaged. */
  public static GltfContents of(Path file) {
    return of(file, new LocalFiles(file).readModel());
  }

  /** The same for a model that is in memory. */
  public static GltfContents of(Path file, byte[] bytes) {
    return new GltfContents(Container.open(file, bytes), new LocalFiles(file), bytes.length);
  }

  /** The document's node for each joint of the model's skeleton. */
  public int[] nodesOfJoints() {
    SceneNodes nodes = new SceneNodes(root, new ModelLimits(0));
    int[] found = new int[nodes.jointCount()];
    root.get("nodes").items().stream()
        .filter(node -> nodes.jointOf(node) != Skeleton.NONE)
        .forEach(node -> found[nodes.jointOf(node)] = node.index());
    return found;
  }

  /** Whether its data can be read only by a decoder that the runtime lacks. */
  public boolean isCompressed() {
    return root.get("extensionsRequired").items().stream()
        .anyMatch(extension -> GltfReader.isCompression(extension.text("")));
  }

  /** A copy of the whole document. */
  public ObjectNode json() {
    return (ObjectNode) root.json().deepCopy();
  }

  /** The bytes that the fields {@code buffer}, {@code byteOffset} and {@code byteLength} name. */
  public byte[] bytesOf(JsonNode range) {
    return buffers.copyOf(range);
  }

  /** Empty if the image's file is missing. */
  public Optional<byte[]> image(int index) {
    try {
      return Optional.of(buffers.imageBytes(root.get("images").item(index)));
    } catch (BadInputException missing) {
      return Optional.empty();
    }
  }

  /** The buffers and images that are files of their own. A missing image is left out. */
  public List<Path> sideFiles() {
    Set<Path> found = new LinkedHashSet<>();
    for (String table : List.of("buffers", "images")) {
      for (Element item : root.get(table).items()) {
        String uri = item.get("uri").text("");
        try {
          if (!uri.isEmpty() && !uri.regionMatches(true, 0, "data:", 0, 5)) {
            found.add(files.find(item.get("uri"), uri.replace('\\', '/')));
          }
        } catch (BadInputException missing) {
          if (table.equals("buffers")) {
            throw missing;
          }
        }
      }
    }
    return List.copyOf(found);
  }
}
