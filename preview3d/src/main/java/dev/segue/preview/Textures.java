package dev.segue.preview;

import dev.segue.runtime.pose.Material;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Decodes each texture once, however many figures wear it. */
final class Textures {
  private static final int LARGEST_SIDE = 4096;
  private static final Map<byte[], Optional<Image>> DECODED =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Textures() {}

  /** Null where there is no texture, or it cannot be decoded: the base colour then shows alone. */
  static @Nullable Image of(Material material) {
    byte[] bytes = material.texture();
    return bytes == null
        ? null
        : DECODED.computeIfAbsent(bytes, b -> decode(b, material.opaque())).orElse(null);
  }

  private static Optional<Image> decode(byte[] bytes, boolean opaque) {
    try {
      Image image = new Image(new ByteArrayInputStream(bytes));
      if (Math.max(image.getWidth(), image.getHeight()) > LARGEST_SIDE) {
        image = new Image(new ByteArrayInputStream(bytes), LARGEST_SIDE, LARGEST_SIDE, true, true);
      }
      return image.isError() ? Optional.empty() : Optional.of(opaque ? withoutAlpha(image) : image);
    } catch (OutOfMemoryError tooLarge) {
      return Optional.empty();
    }
  }

  /** Opaque materials often keep something else in alpha, and JavaFX would blend by it. */
  private static Image withoutAlpha(Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    int common = -1;
    for (int i = 0; i < pixels.length; i++) {
      common &= pixels[i];
      pixels[i] |= 0xFF000000;
    }
    if (common >>> 24 == 0xFF) {
      return image;
    }
    WritableImage solid = new WritableImage(width, height);
    solid
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    return solid;
  }
}
