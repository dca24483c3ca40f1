package dev.segue.model.json;

import java.util.Arrays;
import java.util.List;

/** Paths into a JSON tree, as RFC 6901 writes them: {@code /dimensions/1/name}. */
public final class JsonPointers {
  private JsonPointers() {}

  public static String child(String pointer, String key) {
    return pointer + "/" + key.replace("~", "~0").replace("/", "~1");
  }

  public static List<String> steps(String pointer) {
    return Arrays.stream(pointer.split("/", -1))
        .skip(1)
        .map(step -> step.replace("~1", "/").replace("~0", "~"))
        .toList();
  }
}
