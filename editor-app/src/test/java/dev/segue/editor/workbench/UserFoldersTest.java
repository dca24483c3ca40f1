package dev.segue.editor.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class UserFoldersTest {
  private static final Path HOME = Path.of("/home/user");

  @Test
  void linuxFollowsXdgAndIgnoresRelativeValues() {
    assertThat(
            UserFolders.of(
                "Linux", Map.of("XDG_CONFIG_HOME", "/etc/mine", "XDG_DATA_HOME", "relative"), HOME))
        .isEqualTo(
            new UserFolders(
                Path.of("/etc/mine/segue"),
                HOME.resolve(".local/share/segue"),
                HOME.resolve(".local/state/segue")));
  }

  @Test
  void windowsKeepsOnlySettingsInTheRoamingProfile() {
    UserFolders folders = UserFolders.of("Windows 11", Map.of(), HOME);
    assertThat(folders.settings()).isEqualTo(HOME.resolve("AppData/Roaming/Segue"));
    assertThat(folders.state()).isEqualTo(HOME.resolve("AppData/Local/Segue"));
  }
}
