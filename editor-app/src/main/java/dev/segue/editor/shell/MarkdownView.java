package dev.segue.editor.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.parser.Parser;

/** Shows a page of the manual: its headings, paragraphs, lists and code. Pictures are left out. */
final class MarkdownView extends VBox {
  MarkdownView(URL page) {
    super(10);
    Theme.addStylesheet(this, "shell.css");
    getStyleClass().add("markdown");
    try (InputStream in = page.openStream()) {
      Parser.builder()
          .build()
          .parse(new String(in.readAllBytes(), UTF_8))
          .accept(new Builder(this));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Builder extends AbstractVisitor {
    private final VBox column;
    private TextFlow line = new TextFlow();
    private String style = "plain";
    private int itemNumber;

    Builder(VBox column) {
      this.column = column;
    }

    @Override
    public void visit(Heading heading) {
      block(heading, "strong", "h" + heading.getLevel());
    }

    @Override
    public void visit(Paragraph paragraph) {
      block(paragraph);
    }

    @Override
    public void visit(ListItem item) {
      itemNumber = item.getPrevious() == null ? 1 : itemNumber + 1;
      Label mark =
          Controls.label(
              item.getParent() instanceof org.commonmark.node.OrderedList ? itemNumber + "." : "•",
              "muted");
      mark.setMinWidth(22);
      VBox body = new VBox(6);
      Builder inner = new Builder(body);
      inner.visitChildren(item);
      column.getChildren().add(new HBox(mark, body));
    }

    @Override
    public void visit(FencedCodeBlock code) {
      column.getChildren().add(Controls.paragraph(code.getLiteral().strip(), "code-block"));
    }

    @Override
    public void visit(IndentedCodeBlock code) {
      column.getChildren().add(Controls.paragraph(code.getLiteral().strip(), "code-block"));
    }

    @Override
    public void visit(StrongEmphasis emphasis) {
      style = "strong";
      visitChildren(emphasis);
      style = "plain";
    }

    @Override
    public void visit(org.commonmark.node.Image image) {}

    @Override
    public void visit(org.commonmark.node.Text text) {
      append(text.getLiteral(), style);
    }

    @Override
    public void visit(Code code) {
      append(code.getLiteral(), "code");
    }

    @Override
    public void visit(SoftLineBreak lineBreak) {
      append(" ", style);
    }

    private void block(org.commonmark.node.Node node, String... styles) {
      line = Controls.styled(new TextFlow(), styles);
      visitChildren(node);
      if (!line.getChildren().isEmpty()) {
        column.getChildren().add(line);
      }
    }

    private void append(String text, String textStyle) {
      line.getChildren().add(Controls.styled(new Text(text), textStyle));
    }
  }
}
