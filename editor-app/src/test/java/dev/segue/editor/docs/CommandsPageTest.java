package dev.segue.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.cli.Cli;
import dev.segue.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Holds the manual to the commands' help. Set SEGUE_UPDATE_DOCS to rewrite docs/commands.md. */
class CommandsPageTest {
  private static final String REFERENCE = "## Reference\n";
  private static final Map<String, CommandLine> COMMANDS = Cli.parser(files -> 0).getSubcommands();

  @Test
  void theReferenceIsTheHelp() throws IOException {
    Path page = TestFiles.inCheckout("docs/commands.md");
    String text = Files.readString(page);
    ManualPage.assertCurrent(
        page,
        text.substring(0, text.indexOf(REFERENCE) + REFERENCE.length())
            + COMMANDS.values().stream()
                .filter(command -> !command.getCommandSpec().usageMessage().hidden())
                .map(command -> section(command.getCommandSpec()))
                .collect(Collectors.joining()));
  }

  @Test
  void everyCommandAndFlagThatAPageNamesExists() throws IOException {
    Pattern named = Pattern.compile("\\bsegue ([a-z]+)(?: |$)([^#|;&]*)");
    for (ManualPage page : ManualPage.all()) {
      for (String line :
          Stream.concat(
                  page.inlineCode().stream(),
                  page.blocks().stream().flatMap(block -> block.text().lines()))
              .toList()) {
        for (Matcher use = named.matcher(line); use.find(); ) {
          assertThat(COMMANDS).as("%s: %s", page, line).containsKey(use.group(1));
          assertThat(Pattern.compile("--[a-z-]+").matcher(use.group(2)).results())
              .extracting(flag -> flag.group())
              .as("%s: %s", page, line)
              .isSubsetOf(COMMANDS.get(use.group(1)).getCommandSpec().optionsMap().keySet());
        }
      }
    }
  }

  @Test
  void everyLinkToAFileLeadsToOne() throws IOException {
    Pattern link = Pattern.compile("]\\((?!\\w+:)([^)#]+)");
    for (ManualPage page : ManualPage.all()) {
      link.matcher(Files.readString(page.file()))
          .results()
          .forEach(
              to -> assertThat(page.file().resolveSibling(to.group(1))).as("" + page).exists());
    }
  }

  private static String section(CommandSpec command) {
    List<ArgSpec> arguments =
        Stream.<ArgSpec>concat(
                command.positionalParameters().stream(),
                command.options().stream().filter(flag -> !flag.usageHelp() && !flag.versionHelp()))
            .filter(argument -> !argument.hidden())
            .toList();
    return "\n### %s\n\n%s\n\n| Argument | Meaning |\n|---|---|\n%s"
        .formatted(
            command.name(),
            prose(
                String.join(" ", command.usageMessage().header())
                    + " "
                    + String.join(" ", command.usageMessage().description())),
            arguments.stream()
                .map(
                    argument ->
                        "| `%s` | %s |\n"
                            .formatted(
                                usage(argument).replace("|", "\\|"),
                                prose(String.join(" ", argument.description()))))
                .collect(Collectors.joining()));
  }

  private static String usage(ArgSpec argument) {
    String words = argument.paramLabel() + (argument.isMultiValue() ? "…" : "");
    if (argument instanceof OptionSpec flag) {
      words = flag.longestName() + (flag.arity().max() == 0 ? "" : " " + words);
    }
    return argument.required() ? words : "[" + words + "]";
  }

  private static String prose(String help) {
    return help.replace("%n", " ").replaceAll("\\*(\\.\\w+)+|--[a-z-]+", "`$0`").strip();
  }
}
