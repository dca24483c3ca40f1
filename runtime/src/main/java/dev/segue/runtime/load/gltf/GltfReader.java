package dev.segue.runtime.load.gltf;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code .glb} and {@code .gltf} files. A model never causes a network request. */
public final class GltfReader {
  private static final Set<String> EXTENSIONS =
      Set.of(
          "KHR_mesh_quantization",
          "KHR_texture_transform",
          "KHR_materials_unlit",
          "KHR_materials_pbrSpecularGlossiness");

  /** Extensions that change only how a model looks. */
  private static final Pattern LOOKS =
      Pattern.compile(
          "[A-Z0-9]+_(materials?|textures?|lights?|techniques?)_.*|VRMC?(_.*)?|KHR_xmp.*|KHR_node_visibility");

  private GltfReader() {}

  /**
   * Reads a model with the files that it refers to.
   *
   * @throws BadInputException if it is missing, damaged, past a limit, or needs an extension that
   *     we lack
   */
  public static Model read(Path file) {
    return readTelling(file, read -> {});
  }

  /** The same, where {@code beforeReading} hears of each file. */
  public static Model readTelling(Path file, Consumer<Path> beforeReading) {
    LocalFiles files = new LocalFiles(file, null, beforeReading);
    return read(file, files::readModel, files);
  }

  /** Reads a model that is already in memory. {@code file} names it, and places its references. */
  public static Model read(Path file, byte[] bytes) {
    return read(file, bytes, null);
  }

  /** The same, where {@code elsewhere} reads the files that it refers to, in place of the disk. */
  public static Model read(Path file, byte[] bytes, @Nullable Function<Path, byte[]> elsewhere) {
    return read(file, () -> bytes, new LocalFiles(file, elsewhere, read -> {}));
  }

  private static Model read(Path file, Supplier<byte[]> content, LocalFiles files) {
    try {
      byte[] bytes = content.get();
      return read(Container.open(file, bytes), files, new ModelLimits(bytes.length));
    } catch (OutOfMemoryError e) {
      throw ModelLimits.outOfMemory(file);
    }
  }

  private static Model read(Container container, LocalFiles files, ModelLimits limits) {
    Element root = container.root();
    checkVersion(root);
    List<Finding> warnings = checkExtensions(root);
    Buffers buffers = new Buffers(container, files, limits);
    Accessors accessors = new Accessors(root, buffers, limits);
    SceneNodes nodes = new SceneNodes(root, limits);
    Materials materials = new Materials(root, buffers, warnings);
    List<Mesh> meshes = new Meshes(root, accessors, materials, limits).read(nodes);
    Skeleton skeleton = nodes.skeletonOf(meshes);
    List<Clip> clips = new Animations(root, accessors, nodes, skeleton, limits).read();
    return new Model(skeleton, clips, meshes, materials.used(), warnings);
  }

  private static void checkVersion(Element root) {
    Element version = root.get("asset").get("version");
    if (!version.isPresent()) {
      throw root.refusal(
          "This is JSON, but not a glTF model: it has no asset.version.",
          "Name a .glb or .gltf file.");
    }
    if (!version.text("").matches("2(\\.\\d+)*")) {
      throw version.refusal(
          "This is glTF " + Names.quote(version.text("")) + ", and only glTF 2 can be read.",
          "Export it as glTF 2.0.");
    }
  }

  private static List<Finding> checkExtensions(Element root) {
    List<Finding> warnings = new ArrayList<>();
    for (Element extension : root.get("extensionsRequired").items()) {
      String name = extension.text("");
      if (!EXTENSIONS.contains(name)) {
        if (!LOOKS.matcher(name).matches()) {
          throw unsupported(extension, name);
        }
        warnings.add(
            Finding.warning(
                root.file(),
                0,
                "The preview does not show what the extension "
                    + Names.quote(name)
                    + " adds"
                    + (name.contains("_texture_")
                        ? ", so textures that need it are left out."
                        : "."),
                "The motion is whole. To be rid of this warning, export the model without it."));
      }
    }
    return warnings;
  }

  static boolean isCompression(String extension) {
    return extension.matches("(KHR_draco_mesh|(EXT|KHR)_meshopt)_compression");
  }

  static BadInputException unsupported(Element where, String extension) {
    return where.refusal(
        "The model needs the extension " + Names.quote(extension) + ", which the runtime lacks.",
        isCompression(extension)
            ? "Convert it with \"segue new DIR --model FILE\", or export it without compression."
            : "Export it without that extension.");
  }
}
