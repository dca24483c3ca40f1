package dev.segue.editor.timing.matrix;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Cells as the tab-separated text that spreadsheets put on the clipboard and take from it. */
final class Sheet {
  private static final String CORNER = "From \\ To";
  private static final Pattern PLAIN_NAME =
      Pattern.compile("(?!(?i:true|false)$)\\p{L}.*", Pattern.DOTALL);

  private Sheet() {}

  /** The values that apply, inherited ones too. The whole matrix comes with its titles. */
  static String copy(Matrix matrix, Measure<?> measure, CellRange range) {
    boolean titled = range.count() == matrix.size() * matrix.size();
    StringBuilder text = new StringBuilder();
    for (int row = titled ? -1 : range.top(); row <= range.bottom(); row++) {
      StringJoiner line = new StringJoiner("\t", "", "\n");
      if (titled) {
        line.add(row < 0 ? CORNER : asText(matrix.title(row)));
      }
      for (int column = range.left(); column <= range.right(); column++) {
        Cell cell = new Cell(row, column);
        line.add(row < 0 ? asText(matrix.title(column)) : matrix.plainText(cell, measure));
      }
      text.append(line);
    }
    return text.toString();
  }

  /**
   * What pasting types into which cells. One value fills the range, a block starts at the range's
   * top left, and a table with titles goes by them. In a block or a table, a value that applies
   * already is left out, so that what was inherited stays so.
   */
  static Map<Cell, String> paste(Matrix matrix, Measure<?> measure, CellRange range, String text) {
    List<List<String>> rows = parse(text);
    Map<Cell, String> texts = new LinkedHashMap<>();
    if (rows.size() == 1 && rows.get(0).size() == 1) {
      range.cells().forEach(cell -> texts.put(cell, rows.get(0).get(0)));
      return texts;
    }
    boolean titled = hasTitles(matrix, rows);
    int skipped = titled ? 1 : 0;
    for (int r = skipped; r < rows.size(); r++) {
      for (int c = skipped; c < rows.get(r).size(); c++) {
        String value = rows.get(r).get(c);
        if (titled
            && value.isBlank()
            && (c >= rows.get(0).size()
                || rows.get(0).get(c).isBlank()
                || rows.get(r).get(0).isBlank())) {
          continue;
        }
        Cell cell =
            titled
                ? new Cell(
                    position(matrix, rows.get(r).get(0)),
                    position(matrix, c < rows.get(0).size() ? rows.get(0).get(c) : ""))
                : new Cell(range.top() + r, range.left() + c);
        if (Math.max(cell.row(), cell.column()) >= matrix.size()) {
          throw new IllegalArgumentException(
              "The copied cells run past the edge of the matrix. Select the cell where they start.");
        }
        if (matrix.isChange(cell) && !appliesAlready(matrix, measure, cell, value)) {
          texts.put(cell, value);
        }
      }
    }
    return texts;
  }

  private static boolean appliesAlready(
      Matrix matrix, Measure<?> measure, Cell cell, String value) {
    return Objects.equals(
        measure.field().get(matrix.parsed(measure, cell, value, true)),
        measure.field().get(matrix.applied(cell, measure.field())));
  }

  /** A block of sync modes may well start with "None", so one known name alone is not enough. */
  private static boolean hasTitles(Matrix matrix, List<List<String>> rows) {
    return rows.size() > 1
        && (Names.same(rows.get(0).get(0), CORNER)
            || rows.get(0).stream()
                .skip(1)
                .anyMatch(
                    title ->
                        !Names.same(title, PolicyOverride.NONE)
                            && find(matrix, title) >= 0
                            && !title.matches("[\\d.,]+")));
  }

  private static int position(Matrix matrix, String title) {
    int index = find(matrix, title);
    if (index < 0) {
      throw new IllegalArgumentException(
          matrix.dimension().name()
              + " has no tag "
              + Names.quote(title)
              + ". "
              + Names.suggest(title, matrix.dimension().tags()));
    }
    return index;
  }

  private static int find(Matrix matrix, String title) {
    int bare = title.startsWith("'") ? matrix.indexOfTitle(title.substring(1)) : -1;
    return bare >= 0 ? bare : matrix.indexOfTitle(title);
  }

  /** An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date. */
  private static String asText(String name) {
    String text = PLAIN_NAME.matcher(name).matches() ? name : "'" + name;
    return text.chars().anyMatch(c -> c == '"' || Character.isISOControl(c))
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }

  private static List<List<String>> parse(String text) {
    try (CsvReader<CsvRecord> reader =
        CsvReader.builder()
            .fieldSeparator('\t')
            .skipEmptyLines(false)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .ofCsvRecord(text)) {
      return reader.stream().map(CsvRecord::getFields).toList();
    } catch (IOException | CsvParseException e) {
      throw new IllegalArgumentException("The clipboard does not hold cells of a spreadsheet.", e);
    }
  }
}
