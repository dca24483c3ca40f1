package dev.segue.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import java.nio.file.Files;
import java.nio.file.Path;

/** Where tests find their inputs. */
public final class TestFiles {
  private TestFiles() {}

  /** A path below the top of the checkout. */
  public static Path inCheckout(String path) {
    return Path.of(System.getProperty("segue.root", ".."))
        .toAbsolutePath()
        .resolve(path)
        .normalize();
  }

  /** A path among the worked examples of the controller's rules. */
  public static Path controllerCase(String path) {
    return inCheckout("runtime/src/test/resources/cases").resolve(path);
  }

  /**
   * A path in the folder of third-party models and reference results beside the checkout. Where
   * that is absent the test is skipped, or fails if {@code SEGUE_REQUIRE_SHARED} is set.
   */
  public static Path shared(String path) {
    Path folder = inCheckout("../shared");
    if (!Files.isDirectory(folder)) {
      assertFalse(System.getenv().containsKey("SEGUE_REQUIRE_SHARED"), folder + " is missing");
      abort("needs the reference data in " + folder);
    }
    return folder.resolve(path);
  }
}
