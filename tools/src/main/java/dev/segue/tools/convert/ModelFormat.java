package dev.segue.tools.convert;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.text.TextDecoding;
import dev.segue.runtime.load.gltf.GltfContents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kinds of model file that the editor and the commands take. */
public enum ModelFormat {
  GLTF,
  /** With Draco or meshopt. */
  COMPRESSED,
  FBX,
  BVH;

  /** For file choosers. */
  public static String[] patterns() {
    return new String[] {"*.glb", "*.gltf", "*.vrm", "*.fbx", "*.bvh", "*.FBX", "*.BVH"};
  }

  /** Whether a file's name says that it is a model. */
  public static boolean isModel(Path file) {
    return file.toString().matches("(?is).*\\.(glb|gltf|vrm|fbx|bvh)");
  }

  /** What a file calls its only clip: Hero@Run.fbx holds Run. */
  public static String clipNameOf(Path file) {
    return stemOf(file).replaceFirst(".*@(?=.)", "");
  }

  /** A file's name without its extension. */
  public static String stemOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /**
   * By content where that tells, and otherwise by name. What is none of them counts as glTF, whose
   * reader says so.
   */
  public static ModelFormat of(Path file) {
    if (!Files.isRegularFile(file)) {
      return GLTF;
    }
    String start;
    try (InputStream in = Files.newInputStream(file)) {
      start = TextDecoding.decode(in.readNBytes(64)).stripLeading();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
    if (start.isEmpty() || start.startsWith("version https://git-lfs")) {
      return GLTF;
    }
    if (start.startsWith("glTF") || start.startsWith("{")) {
      return GltfContents.of(file).isCompressed() ? COMPRESSED : GLTF;
    }
    String name = Names.key(file.toString());
    if (start.startsWith("Kaydara FBX") || start.startsWith("; FBX")) {
      return FBX;
    }
    return Names.key(start).startsWith("hierarchy") || name.endsWith(".bvh")
        ? BVH
        : name.endsWith(".fbx") ? FBX : GLTF;
  }
}
