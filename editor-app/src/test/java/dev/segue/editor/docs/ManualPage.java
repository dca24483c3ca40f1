package dev.segue.editor.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.parser.Parser;

/** The README or a page under docs/, and the code that it shows. */
record ManualPage(Path file, List<Block> blocks, List<String> inlineCode) {
  private static final Pattern TITLE = Pattern.compile("title=\"(.+)\"");

  /** The language is empty for an indented block, and the title unless it stands for a file. */
  record Block(String language, String title, String text) {}

  static List<ManualPage> all() throws IOException {
    List<ManualPage> pages = new ArrayList<>();
    try (Stream<Path> files =
        Stream.concat(
            Files.list(TestFiles.inCheckout("")), Files.list(TestFiles.inCheckout("docs")))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".md")).sorted().toList()) {
        pages.add(parse(file, Files.readString(file)));
      }
    }
    return pages;
  }

  static ManualPage parse(Path file, String markdown) {
    ManualPage page = new ManualPage(file, new ArrayList<>(), new ArrayList<>());
    Parser.builder()
        .build()
        .parse(markdown)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(FencedCodeBlock block) {
                Matcher title = TITLE.matcher(block.getInfo());
                page.blocks.add(
                    new Block(
                        block.getInfo().split(" ", -1)[0],
                        title.find() ? title.group(1) : "",
                        block.getLiteral()));
              }

              @Override
              public void visit(IndentedCodeBlock block) {
                page.blocks.add(new Block("", "", block.getLiteral()));
              }

              @Override
              public void visit(Code code) {
                page.inlineCode.add(code.getLiteral());
              }
            });
    return page;
  }

  /** Fails unless a generated file has this text. With SEGUE_UPDATE_DOCS set, it writes it. */
  static void assertCurrent(Path file, String text) throws IOException {
    if (System.getenv().containsKey("SEGUE_UPDATE_DOCS")) {
      Files.writeString(file, text);
    }
    assertThat(file).as("run this test with SEGUE_UPDATE_DOCS=1 to rewrite it").hasContent(text);
  }

  @Override
  public String toString() {
    return String.valueOf(file.getFileName());
  }
}
