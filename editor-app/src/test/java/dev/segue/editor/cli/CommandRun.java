package dev.segue.editor.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** One command line, run in this process. */
record CommandRun(int status, String out, String err) {
  static CommandRun of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Cli.run(
            Stream.of(arguments).map(String::valueOf).toArray(String[]::new),
            files -> 0,
            new PrintWriter(out),
            new PrintWriter(err));
    return new CommandRun(status, out.toString(), err.toString());
  }
}
