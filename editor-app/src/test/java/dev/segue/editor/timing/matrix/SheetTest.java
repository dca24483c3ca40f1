package dev.segue.editor.timing.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.segue.editor.document.edits.Graphs;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.document.edits.PolicyEdits;
import dev.segue.editor.graph.diagram.Diagrams;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.policy.PolicyField;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SheetTest {
  private static final List<Measure<?>> MEASURES = Measure.all(() -> 60);
  private static final Measure<?> FADE = MEASURES.get(0);
  private static final CellRange FIRST = CellRange.of(new Cell(0, 0));

  private final Matrix posture =
      new Matrix(
          PolicyEdits.setOnChange(Graphs.hero(), 1, "*", "Crouch", PolicyField.CROSSFADE, 0.5)
              .dimensions()
              .get(1));

  private static DimensionDefinition pasted(
      Matrix matrix, Measure<?> measure, CellRange range, String text) {
    return matrix.typed(measure, Sheet.paste(matrix, measure, range, text));
  }

  private static List<String> fades(DimensionDefinition dimension) {
    return dimension.overrides().stream()
        .map(o -> OverrideEdits.describe(o) + " " + o.policy().crossfade())
        .toList();
  }

  @Test
  void theWholeMatrixIsCopiedWithTitlesAndInheritedValues() {
    assertThat(Sheet.copy(posture, FADE, CellRange.all(4)).lines())
        .containsExactly(
            "From \\ To\tStand\tCrouch\tnone\tAny",
            "Stand\t\t0.5\t0.2\t0.2",
            "Crouch\t0.2\t\t0.2\t0.2",
            "none\t0.2\t0.5\t\t0.2",
            "Any\t0.2\t0.5\t0.2\t0.2");
  }

  @Property(seed = "1", tries = 20)
  void pastingWhatWasCopiedChangesNothing(@ForAll long seed) {
    Matrix matrix = new Matrix(Diagrams.random("D", 5, 12, new Random(seed)));
    for (Measure<?> measure : MEASURES) {
      assertThat(pasted(matrix, measure, FIRST, Sheet.copy(matrix, measure, CellRange.all(7))))
          .isEqualTo(matrix.dimension());
      CellRange block = new CellRange(new Cell(1, 2), new Cell(4, 5));
      assertThat(pasted(matrix, measure, block, Sheet.copy(matrix, measure, block)))
          .isEqualTo(matrix.dimension());
    }
  }

  @Test
  void namesStayTextAndComeBack() {
    Matrix odd = new Matrix(Graphs.dimension("D", "=SUM(A1)", "-1", "@home", "Any", "say \"hi\""));
    String text = Sheet.copy(odd, FADE, CellRange.all(7));
    assertThat(text.lines().findFirst())
        .contains("From \\ To\t'=SUM(A1)\t'-1\t'@home\tAny\t\"say \"\"hi\"\"\"\tnone\t'*");
    assertThat(fades(pasted(odd, FADE, FIRST, text.replaceFirst("0\\.2", "0.3"))))
        .containsExactly("=SUM(A1) → -1 0.3");
  }

  @Test
  void aTableGoesByItsTitlesInAnyOrderAndAnyUnits() {
    assertThat(
            fades(
                pasted(
                    posture,
                    FADE,
                    FIRST,
                    "\tcrouch\tStand\t\r\nCrouch\t\t0,3\t\r\nStand\t15f\t\t\r\n\r\n")))
        .containsExactly("Any → Crouch 0.5", "Crouch → Stand 0.3", "Stand → Crouch 0.25");
  }

  @Test
  void oneValueFillsTheSelectionAndABlankResets() {
    CellRange row = new CellRange(new Cell(0, 0), new Cell(0, 2));
    assertThat(fades(pasted(posture, FADE, row, "100ms\n")))
        .containsExactly("Any → Crouch 0.5", "Stand → Crouch 0.1", "Stand → none 0.1");
    assertThat(posture.typed(FADE, Map.of(new Cell(3, 1), "")).overrides()).isEmpty();
  }

  @Test
  void aBadPasteSaysWhereItIsWrong() {
    assertThatThrownBy(() -> pasted(posture, FADE, FIRST, "\tslow\n0.1\t"))
        .hasMessageStartingWith("Stand → Crouch cannot be \"slow\".");
    assertThatThrownBy(() -> pasted(posture, FADE, FIRST, "\tStand\nCrouched\t1"))
        .hasMessageContaining("Did you mean \"Crouch\"?");
    assertThatThrownBy(() -> pasted(posture, FADE, CellRange.of(new Cell(3, 3)), "1\t2"))
        .hasMessageContaining("past the edge");
    assertThatThrownBy(() -> pasted(posture, MEASURES.get(2), CellRange.of(new Cell(0, 1)), "0.8"))
        .hasMessageContaining("80%");
  }

  @Test
  void clearingTheLastFieldKeepsAnArrowThatAPressTakes() {
    PolicyOverride arrow =
        PolicyOverride.builder().from("Stand").to("Crouch").press("duck").window("combo").build();
    Matrix timed =
        new Matrix(
            posture
                .dimension()
                .withOverrides(
                    List.of(arrow.withPolicy(TransitionPolicy.DEFAULT.withCrossfade(0.1)))));
    assertThat(timed.typed(FADE, Map.of(new Cell(0, 1), "")).overrides()).containsExactly(arrow);
  }
}
