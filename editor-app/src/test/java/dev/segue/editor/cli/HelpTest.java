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
    assertThat(CommandRun.of("help", command)).isEqualTo(help);
  }

  @Test
  void aBadNumberIsDescribedWithoutJavasTypes() {
    assertThat(CommandRun.of("replay", "--rate", "fast").err()).contains("'fast' is not a number");
    assertThat(CommandRun.of("diff", "--limit", "1.5").err()).contains("is not a whole number");
  }

  @Test
  void theProgramShowsBothWaysToStartIt() {
    assertThat(CommandRun.of("--help").out())
        .contains("Usage: segue [FILE...]", "segue COMMAND [ARGUMENT...]");
  }
}
