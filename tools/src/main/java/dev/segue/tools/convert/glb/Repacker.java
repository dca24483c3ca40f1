package dev.segue.tools.convert.glb;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.segue.runtime.load.gltf.GltfContents;
import dev.segue.runtime.pose.Clip;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Gathers a glTF file with its buffers and images into one .glb, and keeps all else in it as it is.
 */
public final class Repacker {

  private Repacker() {}

  public static GlbBuilder of(GltfContents contents) {
    return of(contents, contents::bytesOf);
  }

  /** {@code views} reads the bytes of a buffer view, and may edit its fields. */
  public static GlbBuilder of(GltfContents contents, Function<ObjectNode, byte[]> views) {
    GlbBuilder glb = new GlbBuilder(contents.json());
    for (JsonNode each : glb.root().path("bufferViews")) {
      if (each instanceof ObjectNode view) {
        view.setAll((ObjectNode) GlbBuilder.tree(glb.store(views.apply(view))));
      }
    }
    for (int index = 0; index < glb.root().path("images").size(); index++) {
      if (glb.root().path("images").get(index) instanceof ObjectNode image && image.has("uri")) {
        contents
            .image(index)
            .ifPresent(
                bytes ->
                    image
                        .put("bufferView", glb.view(bytes))
                        .put("mimeType", mimeTypeOf(bytes))
                        .remove("uri"));
      }
    }
    return glb;
  }

  /** The model with more clips, which are on its skeleton. */
  public static byte[] withClips(GltfContents contents, Map<String, Clip> clips) {
    GlbBuilder glb = of(contents);
    int[] nodes = contents.nodesOfJoints();
    clips.forEach(
        (name, clip) -> GlbParts.addClip(glb, name, clip.tracks(), joint -> nodes[joint]));
    return glb.toBytes();
  }

  /** Takes an extension off the document's lists. */
  public static void dropExtension(GlbBuilder glb, Predicate<String> name) {
    for (String field : List.of("extensionsUsed", "extensionsRequired")) {
      if (glb.root()
          .withArrayProperty(field)
          .removeIf(item -> name.test(item.asText()))
          .isEmpty()) {
        glb.root().remove(field);
      }
    }
  }

  /** By an image's first byte, among the kinds that glTF has. */
  public static String mimeTypeOf(byte[] image) {
    return switch (image.length == 0 ? 0 : Byte.toUnsignedInt(image[0])) {
      case 0x89 -> "image/png";
      case 0xFF -> "image/jpeg";
      case 'R' -> "image/webp";
      case 0xAB -> "image/ktx2";
      default -> "";
    };
  }
}
