package dev.segue.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
  static Set<String> commands() {
    return Cli.parser(files -> 0).getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandShowsItsOwnUsage(String command) {
    CommandRun help = CommandRun.of(command, "--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("Usage: segue " + command + " ").contains("Exit status");
  }

  @Test
  void theProgramShowsBothWaysToStartIt() {
    assertThat(CommandRun.of("--help").out())
        .contains("Usage: segue [FILE...]", "segue COMMAND [ARGUMENT...]");
  }
}
