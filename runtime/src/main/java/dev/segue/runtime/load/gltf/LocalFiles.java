package dev.segue.runtime.load.gltf;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds and reads a model's files: regular files only, and nothing that could be a network. */
final class LocalFiles {
  /** Two or more letters, so that a Windows drive is not a scheme. */
  private static final Pattern SCHEME = Pattern.compile("(?i)[a-z][a-z0-9+.-]+:");

  private static final Pattern ABSOLUTE = Pattern.compile("(?i)file:|/|[a-z]:");

  private final Path model;

  private final @Nullable Function<Path, byte[]> elsewhere;

  private final Consumer<Path> beforeReading;

  LocalFiles(Path model) {
    this(model, null, file -> {});
  }

  /** {@code elsewhere} reads the files in place of the disk. */
  LocalFiles(Path model, @Nullable Function<Path, byte[]> elsewhere, Consumer<Path> beforeReading) {
    this.beforeReading = beforeReading;
    this.model = model;
    this.elsewhere = elsewhere;
  }

  byte[] readModel() {
    if (sizeOf(model) > ModelLimits.MAX_BYTES) {
      throw ModelLimits.tooLarge(model);
    }
    return readAll(model);
  }

  /** The bytes that a {@code uri} field holds or names. */
  byte[] read(Element uri, ModelLimits limits) {
    String text = uri.text("");
    if (text.regionMatches(true, 0, "data:", 0, 5)) {
      return decodeData(uri, text);
    }
    Path file = find(uri, text.replace('\\', '/'));
    if (elsewhere != null) {
      byte[] bytes = elsewhere.apply(file);
      limits.addFile(uri, bytes.length);
      return bytes;
    }
    limits.addFile(uri, sizeOf(file));
    return readAll(file);
  }

  Path find(Element uri, String text) {
    boolean remote = SCHEME.matcher(text).lookingAt() && !ABSOLUTE.matcher(text).lookingAt();
    if (remote || text.startsWith("//")) {
      throw uri.refusal(
          uri.path()
              + " is the address "
              + Names.quote(text)
              + ", and a model may not use the network.",
          "Put the file beside the model, and refer to it by a relative path.");
    }
    String decoded = new String(percentDecoded(text), StandardCharsets.UTF_8).replace('\\', '/');
    // Exporters forget to encode, and file systems disagree about how to store accents.
    for (String name :
        List.of(
            decoded,
            text,
            Normalizer.normalize(decoded, Normalizer.Form.NFC),
            Normalizer.normalize(decoded, Normalizer.Form.NFD))) {
      // An absolute path is one of the artist's machine, and might be a network share on ours.
      boolean absolute = ABSOLUTE.matcher(name).lookingAt();
      Path file = beside(absolute ? name.substring(name.lastIndexOf('/') + 1) : name);
      if (file != null && (elsewhere != null || Files.exists(file))) {
        return file;
      }
    }
    throw uri.refusal(
        "The model's file " + Names.quote(decoded) + " does not exist.",
        "Keep it beside the model, or export the model as one .glb.");
  }

  private @Nullable Path beside(String name) {
    try {
      return ABSOLUTE.matcher(name).lookingAt() ? null : model.resolveSibling(name);
    } catch (InvalidPathException notInThisLocale) {
      return besideAsBytes(name);
    }
  }

  /** In the POSIX locale Java cannot spell a name outside ASCII, except by way of a URI. */
  private @Nullable Path besideAsBytes(String name) {
    StringBuilder encoded = new StringBuilder(model.toAbsolutePath().toUri().toString());
    encoded.setLength(encoded.lastIndexOf("/") + 1);
    for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
      encoded.append(b == '/' ? "/" : String.format("%%%02X", b));
    }
    try {
      return Path.of(URI.create(encoded.toString()));
    } catch (IllegalArgumentException notAName) {
      return null;
    }
  }

  private static byte[] decodeData(Element uri, String text) {
    int comma = text.indexOf(',');
    if (comma < 0) {
      throw uri.damaged("is a data URI with no data");
    }
    byte[] payload = percentDecoded(text.substring(comma + 1));
    if (!text.regionMatches(true, comma - 7, ";base64", 0, 7)) {
      return payload;
    }
    try {
      return Base64.getDecoder().decode(withoutSpaces(payload));
    } catch (IllegalArgumentException e) {
      throw uri.damaged("is not valid base64");
    }
  }

  private static byte[] withoutSpaces(byte[] text) {
    int length = 0;
    for (byte b : text) {
      if (b < 0 || b > ' ') {
        text[length++] = b;
      }
    }
    return length == text.length ? text : Arrays.copyOf(text, length);
  }

  /** A percent sign that begins no escape stands for itself. */
  private static byte[] percentDecoded(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    int length = 0;
    int at = 0;
    while (at < bytes.length) {
      boolean room = bytes[at] == '%' && at + 2 < bytes.length;
      int high = room ? Character.digit(bytes[at + 1], 16) : -1;
      int low = room ? Character.digit(bytes[at + 2], 16) : -1;
      boolean escape = high >= 0 && low >= 0;
      bytes[length++] = escape ? (byte) (16 * high + low) : bytes[at];
      at += escape ? 3 : 1;
    }
    return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
  }

  private static long sizeOf(Path file) {
    try {
      long size = Files.size(file);
      if (!Files.isRegularFile(file)) {
        // A pipe or a device may never end.
        throw new BadInputException(
            file,
            0,
            Files.isDirectory(file) ? "This is a folder." : "This is not a regular file.",
            "Name a model's file.");
      }
      return size;
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  private byte[] readAll(Path file) {
    beforeReading.accept(file);
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
