package dev.segue.editor.workbench;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Where this system keeps a user's files for Segue. The system property {@code segue.home} puts
 * them all in one folder instead.
 *
 * @param settings small preferences
 * @param data the sample
 * @param state recovery files and logs
 */
public record UserFolders(Path settings, Path data, Path state) {
  public static UserFolders ofThisSystem() {
    String override = System.getProperty("segue.home", "");
    return override.isBlank()
        ? of(
            System.getProperty("os.name"),
            System.getenv(),
            Path.of(System.getProperty("user.home")))
        : in(Path.of(override).toAbsolutePath());
  }

  public static UserFolders in(Path folder) {
    return new UserFolders(folder, folder, folder);
  }

  static UserFolders of(String system, Map<String, String> environment, Path home) {
    BiFunction<String, String, Path> folder =
        (variable, usual) -> {
          Path set = Path.of(environment.getOrDefault(variable, ""));
          return set.isAbsolute() ? set : home.resolve(usual);
        };
    if (system.startsWith("Windows")) {
      Path local = folder.apply("LOCALAPPDATA", "AppData/Local").resolve("Segue");
      return new UserFolders(
          folder.apply("APPDATA", "AppData/Roaming").resolve("Segue"), local, local);
    }
    if (system.startsWith("Mac")) {
      return in(home.resolve("Library/Application Support/Segue"));
    }
    // Java takes user.home from the password file, but XDG's defaults follow $HOME.
    Path base = folder.apply("HOME", "");
    return new UserFolders(
        folder.apply("XDG_CONFIG_HOME", base.resolve(".config").toString()).resolve("segue"),
        folder.apply("XDG_DATA_HOME", base.resolve(".local/share").toString()).resolve("segue"),
        folder.apply("XDG_STATE_HOME", base.resolve(".local/state").toString()).resolve("segue"));
  }
}
